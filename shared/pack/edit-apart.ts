import type { Random } from '../random.ts';
import { runSteps } from '../steps.ts';
import { checkChanges } from './integrity.ts';
import type { LevelKind } from './kind.ts';
import type { Level, Pack, Plane } from './model.ts';
import { hasSameFields, PackEdit } from './pack-edit.ts';

/** One level, with the art and definitions of its pack. */
export interface LevelInPack extends Omit<Pack, 'levels'> {
  level: Level;
}

export interface EditedApart<Result> {
  /** Planes that were written are new objects. Everything unchanged is the same object as before. */
  after: LevelInPack;
  result: Result;
}

export interface ApartOptions {
  kinds: readonly LevelKind[];
  random: Random;
  /** The level is a copy that nobody else reads, so its cells need not be put back. */
  isCopy?: boolean;
}

/** Edits one level and checks the outcome, outside any document. The level that it was given stays as it is. */
export function editApart<Result>(
  before: LevelInPack,
  change: (edit: PackEdit, id: string) => Result,
  { kinds, random, isCopy = false }: ApartOptions,
): EditedApart<Result> {
  const { level, ...fields } = before;
  const edit = new PackEdit({ ...fields, levels: [level] }, kinds, random);
  try {
    const result = change(edit, level.id);
    const written = edit.writtenPlanes();
    if (written.size === 0 && hasSameFields(edit.original, edit.pack)) return { after: before, result };
    runSteps(checkChanges(edit.pack, kinds, edit.original));

    const { levels, ...changed } = edit.pack;
    const [edited] = levels;
    const own = (plane: Plane): Plane =>
      written.has(plane) ? { ...plane, cells: isCopy ? plane.cells.subarray() : plane.cells.slice() } : plane;
    const planes = Object.fromEntries(Object.entries(edited.planes).map(([name, plane]) => [name, own(plane)]));
    return { after: { ...changed, level: written.size > 0 ? { ...edited, planes } : edited }, result };
  } finally {
    if (!isCopy) edit.revert();
  }
}
