import { parse } from 'pathe';
import { InputError } from '../../errors.ts';
import type { Exporter, Importer } from '../../puzzles/file-format.ts';
import { kindNamed, kindOf, kinds } from '../../puzzles/registry.ts';
import { decodeText, encodeText } from '../../text.ts';
import { levelFromText, levelToText } from './grid-text.ts';

export const textImporter: Importer = {
  label: 'Text or CSV grid',
  rank: 20,
  extensions: ['txt', 'csv', 'tsv'],
  kind: 'required',
  read({ path, bytes, kind }) {
    if (kind === undefined) {
      const names = kinds.filter(({ text }) => text).map(({ name }) => name);
      throw new InputError(`a text grid does not say what kind of level it is; choose one of ${names.join(', ')}`);
    }
    const { level, notes } = levelFromText(decodeText(bytes), kindNamed(kind));
    const { name } = parse(path);
    return { levels: [{ ...level, id: name, name }], tilesets: [], images: [], notes };
  },
};

export const csvExporter: Exporter = {
  format: 'csv',
  label: 'CSV grids',
  rank: 70,
  description: 'One table of cells per level, for spreadsheets and scripts.',
  refusal: (level) => (kindOf(level).text ? null : `a CSV grid cannot hold a ${level.kind} level`),
  omits: (level) => kindOf(level).text?.omits(level) ?? [],
  files: ({ pack }) =>
    pack.levels.map((level) => ({ name: `${level.id}.csv`, bytes: () => encodeText(levelToText(level, ',')) })),
};
