import { deepEqual } from 'fast-equals';
import { boundsOf, grow, intersect, isEmpty } from '../../shared/grid/rect.ts';
import { fullRegion, type Region } from '../../shared/grid/region.ts';
import { msg, type Localizable } from '../../shared/messages.ts';
import { clearRegion, copyClip, pasteCells, pasteClip, type Clip } from '../../shared/pack/clip.ts';
import type { Scope } from '../../shared/pack/kind.ts';
import type { Level } from '../../shared/pack/model.ts';
import type { PackEdit } from '../../shared/pack/pack-edit.ts';
import { contentBounds } from '../../shared/pack/reframe.ts';
import { repair } from '../../shared/pack/reshape.ts';
import { perSession, type EditorSession } from '../session/session.ts';
import { copyInScope, openScope, scopeOf } from './scope.ts';
import { toolsOf } from './store.ts';

/** How far a kind's repairs may reach from a paste and still be taken back when it moves on. */
const REPAIR_REACH = 8;

/** What a paste or a move covered. */
interface Covered extends Pick<Level, 'settings' | 'markers'> {
  cells: Clip;
}

/** A selection's cells, and how to leave their place. */
export interface Lifted {
  clip: Clip;
  /** Without it, the place is cleared; null is for a clip that has no place yet. */
  beneath?: Covered | null;
}

// Pasted or moved cells float until the next edit, so moving them again gives back what they covered.
const floatingOf = perSession((): { cells?: Lifted & { revision: number; chosen: Scope | undefined } } => ({}));

/** Undefined, once the designer has been told why, if the current layer cannot be changed. */
export function lift(session: EditorSession, level: Level, selection: Region): Lifted | undefined {
  const scope = openScope(session, level);
  if (scope === null) return undefined;
  const floating = floatingOf(session).cells;
  const stillFloats =
    floating?.clip.region === selection &&
    floating.revision === session.document.state.revision &&
    deepEqual(floating.chosen, scope);
  return stillFloats ? floating : { clip: copyInScope(session, level, selection) };
}

/** Takes lifted cells from their place. */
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

/** Takes lifted cells from their place and puts `clip` down instead. */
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

/** Call once the edit that put the cells down is committed. `before` is where they were moved from. */
export function keepFloating(session: EditorSession, lifted: Lifted, before?: Lifted): void {
  const { level } = session;
  if (!level) return;
  floatingOf(session).cells = { ...lifted, revision: session.document.state.revision, chosen: scopeOf(session, level) };
  toolsOf(session).set({ selection: lifted.clip.region });
  if (before && overhangs(lifted.clip, level) && !overhangs(before.clip, level))
    session.notify(msg('Part of the selection is outside the level. It will be cut off at your next edit.'));
}

function overhangs({ kind, level: cells, region }: Clip, level: Level): boolean {
  const inside = intersect(region, boundsOf(level));
  if (inside.width === region.width && inside.height === region.height) return false;
  const content = contentBounds(kind, cells);
  const kept = intersect({ ...content, x: content.x + region.x, y: content.y + region.y }, inside);
  return !isEmpty(content) && (kept.width < content.width || kept.height < content.height);
}

/** `putDown` as one undo step. */
export function place(session: EditorSession, label: Localizable, levelId: string, lifted: Lifted, clip: Clip): void {
  let placed = lifted;
  if (session.transact(label, (edit) => (placed = putDown(edit, levelId, lifted, clip))))
    keepFloating(session, placed, lifted);
}
