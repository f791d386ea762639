import { InputError, within } from '../../../errors.ts';
import { parseJson } from '../../../json.ts';
import type { Localizable } from '../../../messages.ts';
import { decodeText } from '../../../text.ts';
import { attempt } from '../attempt.ts';
import type { MergedPack, MergeKind, Side, Versions } from '../model.ts';
import { mergePacks } from '../packs.ts';
import { readSide, sideOf } from '../side.ts';
import { parseMarkedPack } from './open.ts';

export interface PackSource {
  /** For errors. */
  name: string;
  bytes: Uint8Array;
}

/** Merges three files, as git's merge driver. The base is empty where both sides added the file. */
export function mergeFiles(files: Versions<PackSource>, kinds: readonly MergeKind[]): MergedPack {
  const earlier: MergedPack[] = [];
  const read = ({ name, bytes }: PackSource, repairs: MergedPack[]): Side =>
    within(name, () => {
      const side = attempt(() => readSide(parseJson(bytes), kinds));
      if (!(side instanceof InputError)) return side;
      // Someone may have committed conflict marks. For any other problem, this throws the same error.
      const merged = parseMarkedPack(bytes, kinds);
      repairs.push(merged);
      return sideOf(
        merged.pack,
        merged.pack.levels.map(() => true),
      );
    });
  const isNewFile = within(files.base.name, () => decodeText(files.base.bytes).trim() === '');
  const base = isNewFile ? undefined : read(files.base, []);
  const [ours, theirs] = [read(files.ours, earlier), read(files.theirs, earlier)];
  const merged = mergePacks({ base, ours, theirs, isBaseWhole: true }, kinds);
  const notes: Localizable[] = [...earlier, merged].flatMap((each) => each.notes);
  return { pack: merged.pack, notes, clashes: [...earlier, merged].flatMap(({ clashes }) => clashes) };
}
