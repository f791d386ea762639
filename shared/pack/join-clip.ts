import type { Clip } from './clip.ts';
import { joinPack } from './join.ts';
import { cellsAlone, legendNames } from './legend.ts';
import type { PackContent } from './model.ts';
import type { PackEdit } from './pack-edit.ts';
import { contentFor } from './references.ts';

/**
 * Adds the definitions that a clip uses to the pack, with their pictures. Returns the clip with its references updated.
 * A definition that differs from the pack's version is added as a copy.
 */
export function joinClip(edit: PackEdit, clip: Clip, source: PackContent): Clip {
  const { kind } = clip;
  if (legendNames(kind, clip.level).length === 0) return clip;
  const cells = { ...cellsAlone(kind, clip.level), ownPictures: undefined };
  const needed = contentFor({ ...source, tilesets: [] }, [cells], [kind]);
  const { images, definitions, levels } = joinPack(edit.pack, needed, [kind]).pack;
  edit.update({ images, definitions });
  return { ...clip, level: { ...cells, settings: levels[levels.length - 1].settings } };
}
