import { deepEqual } from 'fast-equals';
import { createContext, use, useMemo, useState } from 'react';
import type { Definition, ImageRef } from '../../../../shared/pack/model.ts';
import { derivedUid } from '../../../../shared/pack/uids.ts';
import { bitmapOf } from '../../../art/image-files.ts';
import { ArtStore } from '../../../art/store.ts';
import { useImageFiles, useSession } from '../../../session/context.ts';
import { useStore } from '../../../state/store.ts';

/** The pack's definitions as the dialog has changed them. The pack does not change until the draft is saved. */
export interface PiecesDraft {
  definitions: readonly Definition[];
  /** The files that were chosen as pictures. */
  images: readonly ImageRef[];
  /** What the dialog shows: the id of a definition or of a page. Undo goes back to it. */
  shown: string;
}

export interface DraftControls {
  draft: PiecesDraft;
  /** One undo step of the dialog, unless it only shows something else. */
  change: (update: (draft: PiecesDraft) => Partial<PiecesDraft>) => void;
}

export const DraftContext = createContext<DraftControls | null>(null);

export function usePiecesDraft(): DraftControls {
  const controls = use(DraftContext);
  if (!controls) throw new Error('The piece forms need a DraftContext around them');
  return controls;
}

export function useDraftHistory(start: PiecesDraft): DraftControls & { undo?: () => void; redo?: () => void } {
  const [history, setHistory] = useState({ drafts: [start], at: 0 });
  const step = (by: number): (() => void) | undefined =>
    history.drafts[history.at + by] && (() => setHistory({ ...history, at: history.at + by }));
  return {
    draft: history.drafts[history.at],
    change: (update) =>
      setHistory(({ drafts, at }) => {
        const next = { ...drafts[at], ...update(drafts[at]) };
        return deepEqual(next.definitions, drafts[at].definitions)
          ? { drafts: drafts.with(at, { ...next, definitions: drafts[at].definitions }), at }
          : { drafts: [...drafts.slice(0, at + 1), next], at: at + 1 };
      }),
    undo: step(-1),
    redo: step(1),
  };
}

/** The pack's art with the draft's definitions and images. */
export function useDraftArt({ definitions, images }: PiecesDraft): ArtStore {
  const sources = useStore(useSession().art, (state) => state.sources);
  const files = useImageFiles((state) => state.files);
  return useMemo(() => {
    const art = new ArtStore();
    const chosen = images.map((image) => [image.id, bitmapOf(image, files)] as const);
    art.setSources({ ...sources, definitions, images: new Map([...sources.images, ...chosen]) });
    return art;
  }, [sources, files, definitions, images]);
}

export function newUid(): string {
  return derivedUid(crypto.getRandomValues(new Uint32Array(2)));
}
