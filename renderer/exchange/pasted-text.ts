import { InputError } from '../../shared/errors.ts';
import { previewFrom, type ImportPreview } from '../../shared/formats/import-preview.ts';
import { importFrom, type ImportHost } from '../../shared/formats/import.ts';
import { importers } from '../../shared/formats/registry.ts';
import { msg, type Localizable } from '../../shared/messages.ts';
import { kinds } from '../../shared/puzzles/registry.ts';
import { encodeText } from '../../shared/text.ts';
import type { Reading } from './reading.ts';

/** Becomes the level's id, which names its files. */
const NAME = 'Pasted';

export interface PastedText {
  /** The ways to read it that work, and the grids that would once their symbols are explained. */
  readings: Reading[];
  /** The readings that work without more input. */
  fitting: Reading[];
  /** Why each of the other readings fails. */
  refusals: Localizable[];
}

export function examinePastedText(text: string): PastedText {
  const bytes = encodeText(text);
  const found: PastedText = { readings: [], fitting: [], refusals: [] };
  for (const importer of importers) {
    const paths = [`${NAME}.${importer.extensions[0]}`];
    const host = hostWith(paths[0], bytes);
    for (const kind of importer.kind === 'required' ? kinds.filter((each) => each.text) : [undefined]) {
      const reading: Reading = {
        label: kind ? msg('{kind} grid', { kind: kind.label }) : importer.label,
        kind: kind?.name,
        preview: (options) => Promise.resolve(previewFrom(host, paths, options)),
        // Without an origin, it is never taken for another version of a level in the pack.
        read: (options) => Promise.resolve({ ...importFrom(host, paths, options), origins: {} }),
      };
      const preview = previewFrom(host, paths, { kind: kind?.name });
      if (preview.refusal) found.refusals.push(msg('{place}: {rest}', { place: reading.label, rest: preview.refusal }));
      else found.fitting.push(reading);
      if (!preview.refusal || looksLikeGrid(preview)) found.readings.push(reading);
    }
  }
  return found;
}

function looksLikeGrid({ grids }: ImportPreview): boolean {
  return grids.some(({ rows }) => rows.length > 1 && rows.every(({ length }) => length === rows[0].length));
}

/** A disk that has only this one file. */
function hostWith(path: string, bytes: Uint8Array): ImportHost {
  const needsFile = (): never => {
    throw new InputError(msg('it needs other files, so import it as a file'));
  };
  return {
    locate: (name) => `/${name}`,
    packFolder: () => '/',
    readFile: (name) => (name === path ? bytes : needsFile()),
    readImage: needsFile,
    inflate: needsFile,
  };
}
