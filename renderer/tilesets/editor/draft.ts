import { useMemo, useState } from 'react';
import type { TilesetArt } from '../../../shared/autotile/tileset.ts';
import type { ImageRef } from '../../../shared/pack/model.ts';
import { bitmapOf } from '../../art/image-files.ts';
import { useArt } from '../../art/store.ts';
import { useImageFiles } from '../../session/context.ts';

/** A tileset that is being edited, with its images. The pack does not change until the draft is saved. */
export interface TilesetDraft<Edited> {
  tileset: Edited;
  images: readonly ImageRef[];
}

export interface EditorProps<Edited> {
  start: TilesetDraft<Edited>;
  isNew: boolean;
  onSave: (draft: TilesetDraft<Edited>) => void;
  onCancel: () => void;
}

export interface DraftState<Edited, Notes = unknown> extends TilesetDraft<Edited> {
  /** The pack's art with the draft's images. */
  art: TilesetArt;
  change: (fields: Partial<Edited>, images?: readonly ImageRef[]) => void;
  /** What the dialog keeps about the draft. It is undone with the draft, but never saved. */
  notes?: Notes;
  changeWithNotes(fields: Partial<Edited>, notes: Notes): void;
  /** Undefined until something has changed. */
  undo?: () => void;
  redo?: () => void;
}

export function useTilesetDraft<Edited, Notes = unknown>(start: TilesetDraft<Edited>): DraftState<Edited, Notes> {
  const [{ drafts, at }, setHistory] = useState({ drafts: [start] as (typeof start & { notes?: Notes })[], at: 0 });
  const { tileset, images, notes } = drafts[at];
  const packArt = useArt();
  const files = useImageFiles((state) => state.files);
  const art = useMemo((): TilesetArt => {
    const own = new Map(images.map((image) => [image.id, bitmapOf(image, files)]));
    return { ...packArt, bitmap: (id) => (own.has(id) ? own.get(id) : packArt.bitmap(id)) };
  }, [packArt, images, files]);
  const push = (draft: (typeof drafts)[number]): void =>
    setHistory({ drafts: [...drafts.slice(0, at + 1), draft], at: at + 1 });
  return {
    tileset,
    images,
    art,
    notes,
    change: (fields, changed = images) => push({ tileset: { ...tileset, ...fields }, images: changed, notes }),
    changeWithNotes: (fields, changed) => push({ tileset: { ...tileset, ...fields }, images, notes: changed }),
    undo: at > 0 ? () => setHistory({ drafts, at: at - 1 }) : undefined,
    redo: at < drafts.length - 1 ? () => setHistory({ drafts, at: at + 1 }) : undefined,
  };
}
