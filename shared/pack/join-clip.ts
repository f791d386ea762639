import type { Clip } from './clip.ts';
import { joinPack } from './join.ts';
import { cellsAlone, legendNames } from './legend.ts';
import type { PackContent } from './model.ts';
import type { PackEdit } from './pack-edit.ts';
import { contentFor } from './references.ts';

/**
 * Adds the definitions that a clip's cells name to the pack, with their pictures, from the content that the clip was
 * copied with. Returns the clip as it names them there: one that the pack defines differently comes in as a copy.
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
