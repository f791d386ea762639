import { InputError } from '../../errors.ts';
import { msg } from '../../messages.ts';
import { parse } from '../../paths.ts';
import type { Exporter, Importer } from '../../puzzles/file-format.ts';
import { kindNamed, kindOf, kinds } from '../../puzzles/registry.ts';
import { decodeImport, encodeText } from '../../text.ts';
import { levelToText, readGrid } from './grid-text.ts';

export const textImporter: Importer = {
  label: msg('Text or CSV grid'),
  rank: 20,
  extensions: ['txt', 'csv', 'tsv'],
  kind: 'required',
  read({ path, bytes, kind, encoding, symbols }) {
    if (kind === undefined) {
      const names = kinds.filter(({ text }) => text).map(({ name }) => name);
      throw new InputError(msg('a text grid does not say what kind of level it is; choose one of {names}', { names }));
    }
    const { level, notes, doubts } = readGrid(decodeImport(bytes, encoding), kindNamed(kind), symbols);
    const { name } = parse(path);
    return { levels: [{ ...level, id: name, name }], tilesets: [], images: [], notes, doubts };
  },
};

export const csvExporter: Exporter = {
  format: 'csv',
  label: msg('CSV grids'),
  rank: 70,
  description: msg('One table of cells per level, for spreadsheets and scripts.'),
  refusal: (level) => (kindOf(level).text ? null : msg('a CSV grid cannot hold a {kind} level', { kind: level.kind })),
  omits: (level) => kindOf(level).text?.omits(level) ?? [],
  files: ({ pack }) =>
    pack.levels.map((level) => ({ name: `${level.id}.csv`, bytes: () => encodeText(levelToText(level, ',')) })),
};
