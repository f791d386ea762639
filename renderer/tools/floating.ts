import { grow } from '../../shared/grid/rect.ts';
import { fullRegion, type Region } from '../../shared/grid/region.ts';
import type { Localizable } from '../../shared/messages.ts';
import { clearRegion, copyClip, pasteClip, type Clip } from '../../shared/pack/clip.ts';
import type { Level } from '../../shared/pack/model.ts';
import type { PackEdit } from '../../shared/pack/pack-edit.ts';
import { repair } from '../../shared/pack/reshape.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';
import { perSession, type EditorSession } from '../session/session.ts';
import { toolsOf } from './store.ts';

/** How far a kind's repairs may reach from a paste and still be taken back when it moves on. */
const REPAIR_REACH = 8;

/** A selection's cells, and how to leave their place. */
export interface Lifted {
  clip: Clip;
  /** What a paste or a move covered. Without it, the place is cleared; null is for a clip that has no place yet. */
  beneath?: Clip | null;
}

// Pasted or moved cells float until the next edit, so moving them again gives back what they covered.
const floatingOf = perSession((): { cells?: Lifted & { revision: number } } => ({}));

export function lift(session: EditorSession, level: Level, selection: Region): Lifted {
  const floating = floatingOf(session).cells;
  const stillFloats = floating?.clip.region === selection && floating.revision === session.document.state.revision;
  return (stillFloats && floating) || { clip: copyClip(kindOf(level), level, selection) };
}

/** Takes lifted cells from their place and puts `clip` down instead. */
export function putDown(packEdit: PackEdit, levelId: string, lifted: Lifted, clip: Clip): Lifted {
  const { context } = packEdit;
  return packEdit.level(levelId, (edit) => {
    if (lifted.beneath) pasteClip(edit, lifted.beneath);
    else if (lifted.beneath === undefined) {
      clearRegion(edit, lifted.clip.region);
      repair(edit, lifted.clip.region, context);
    }
    const beneath = copyClip(edit.kind, edit.level, fullRegion(grow(clip.region, REPAIR_REACH)));
    pasteClip(edit, clip);
    repair(edit, clip.region, context);
    return { clip, beneath };
  });
}

/** Call once the edit that put the cells down is committed. */
export function keepFloating(session: EditorSession, lifted: Lifted): void {
  floatingOf(session).cells = { ...lifted, revision: session.document.state.revision };
  toolsOf(session).set({ selection: lifted.clip.region });
}

/** `putDown` as one undo step. */
export function place(session: EditorSession, label: Localizable, levelId: string, lifted: Lifted, clip: Clip): void {
  let placed = lifted;
  if (session.transact(label, (edit) => (placed = putDown(edit, levelId, lifted, clip)))) keepFloating(session, placed);
}
