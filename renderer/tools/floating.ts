import { grow } from '../../shared/grid/rect.ts';
import { fullRegion, type Region } from '../../shared/grid/region.ts';
import { clearRegion, copyClip, pasteClip, type Clip } from '../../shared/pack/clip.ts';
import type { Level } from '../../shared/pack/model.ts';
import type { PackEdit } from '../../shared/pack/pack-edit.ts';
import { repair } from '../../shared/pack/reshape.ts';
import { transact, useDocument } from '../state/document.ts';
import { useTools } from './store.ts';

/** How far a kind's repairs may reach from a paste and still be taken back when it moves on. */
const REPAIR_REACH = 8;

/** A selection's cells, and how to leave their place. */
export interface Lifted {
  clip: Clip;
  /** What a paste or a move covered. Without it, the place is cleared; null is for a clip that has no place yet. */
  beneath?: Clip | null;
}

// Pasted or moved cells float until the next edit, so moving them again gives back what they covered.
let floating: (Lifted & { revision: number }) | null = null;

export function lift(level: Level, selection: Region): Lifted {
  const stillFloats = floating?.clip.region === selection && floating.revision === useDocument.getState().revision;
  return (stillFloats && floating) || { clip: copyClip(level, selection) };
}

/** Takes lifted cells from their place and puts `clip` down instead. */
export function putDown(packEdit: PackEdit, levelId: string, lifted: Lifted, clip: Clip): Lifted {
  const { tilesets } = packEdit.pack;
  return packEdit.level(levelId, (edit) => {
    if (lifted.beneath) pasteClip(edit, lifted.beneath);
    else if (lifted.beneath === undefined) {
      clearRegion(edit, lifted.clip.region);
      repair(edit, lifted.clip.region, tilesets);
    }
    const beneath = copyClip(edit.level, fullRegion(grow(clip.region, REPAIR_REACH)));
    pasteClip(edit, clip);
    repair(edit, clip.region, tilesets);
    return { clip, beneath };
  });
}

/** Call once the edit that put the cells down is committed. */
export function keepFloating(lifted: Lifted): void {
  floating = { ...lifted, revision: useDocument.getState().revision };
  useTools.setState({ selection: lifted.clip.region });
}

/** `putDown` as one undo step. */
export function place(label: string, levelId: string, lifted: Lifted, clip: Clip): void {
  let placed = lifted;
  if (transact(label, (edit) => (placed = putDown(edit, levelId, lifted, clip)))) keepFloating(placed);
}
