import { InputError, messageOf } from '../../shared/errors.ts';
import { importers } from '../../shared/formats/registry.ts';
import { t, translate } from '../../shared/messages.ts';
import type { Imported } from '../../shared/puzzles/file-format.ts';
import { kinds } from '../../shared/puzzles/registry.ts';
import { encodeText } from '../../shared/text.ts';

/** One way to understand pasted text: what it gives, or why it does not fit. */
export type Reading = { label: string } & ({ imported: Imported } | { refusal: string });

export function readingsOf(text: string): Reading[] {
  const bytes = encodeText(text);
  const needsFile = (): never => {
    throw new InputError('it needs other files, so import it as a file');
  };
  return importers.flatMap((importer) => {
    const choices = importer.kind === 'required' ? kinds.filter((kind) => kind.text) : [undefined];
    return choices.map((kind): Reading => {
      const label = kind ? t('{kind} grid', { kind: kind.label }) : translate(importer.label);
      const path = `/Pasted.${importer.extensions[0]}`;
      try {
        return {
          label,
          imported: importer.read({
            path,
            bytes,
            kind: kind?.name,
            readFile: needsFile,
            readImage: needsFile,
            inflate: needsFile,
          }),
        };
      } catch (error) {
        return { label, refusal: messageOf(error) };
      }
    });
  });
}
