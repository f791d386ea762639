import { boundsOf, grow, intersect, isEmpty } from '../grid/rect.ts';
import { fullRegion } from '../grid/region.ts';
import { clearRegion, copyClip, pasteCells, pasteClip, type Clip } from './clip.ts';
import type { Level } from './model.ts';
import type { PackEdit } from './pack-edit.ts';
import { contentBounds } from './reframe.ts';
import { repair } from './reshape.ts';

/** A kind's repairs within this many cells of a paste are undone when the pasted cells move again. */
const REPAIR_REACH = 8;

/** What a paste or a move covered. */
interface Covered extends Pick<Level, 'settings' | 'markers'> {
  cells: Clip;
}

/** A floating selection: its cells, and what to put back when it moves. */
export interface Lifted {
  clip: Clip;
  /**
   * What the cells cover. If it is absent, their place is cleared. Null means that the clip has not been placed yet.
   */
  beneath?: Covered | null;
}

/** Removes floating cells from the level, and restores what was under them. */
export function takeUp(packEdit: PackEdit, levelId: string, { clip, beneath }: Lifted): void {
  packEdit.level(levelId, (edit) => {
    if (beneath) {
      pasteCells(edit, beneath.cells);
      const { settings, markers } = beneath;
      if (settings !== edit.level.settings || markers !== edit.level.markers) edit.update({ settings, markers });
    } else if (beneath === undefined) {
      clearRegion(edit, clip.region, clip.scope);
      repair(edit, clip.region, packEdit.context, clip.scope);
    }
  });
}

/** Removes floating cells from the level, and pastes `clip` instead. */
export function putDown(packEdit: PackEdit, levelId: string, lifted: Lifted, clip: Clip): Lifted {
  takeUp(packEdit, levelId, lifted);
  return packEdit.level(levelId, (edit) => {
    const { settings, markers } = edit.level;
    const cells = copyClip(edit.kind, edit.level, fullRegion(grow(clip.region, REPAIR_REACH)), clip.scope);
    pasteClip(edit, clip);
    repair(edit, clip.region, packEdit.context, clip.scope);
    return { clip, beneath: { cells, settings, markers } };
  });
}

/** Whether some of what the clip holds lies outside the level. */
export function overhangs({ kind, level: cells, region }: Clip, level: Level): boolean {
  const inside = intersect(region, boundsOf(level));
  if (inside.width === region.width && inside.height === region.height) return false;
  const content = contentBounds(kind, cells);
  const kept = intersect({ ...content, x: content.x + region.x, y: content.y + region.y }, inside);
  return !isEmpty(content) && (kept.width < content.width || kept.height < content.height);
}
