import { use, useMemo, type ReactNode } from 'react';
import { Compositor } from '../../shared/draw/compositor.ts';
import type { Level } from '../../shared/pack/model.ts';
import { artFor } from '../../shared/pack/own-pictures.ts';
import { ArtContext, ArtStore, useArt } from '../art/store.ts';

export interface LevelArtProps {
  level: Level;
  /** Receives the level without its own pictures, because they are now part of the art. */
  children: (level: Level) => ReactNode;
}

/** Everything inside it draws with the level's own pictures, so that no kind's view has to know of them. */
export function LevelArt({ level, children }: LevelArtProps): ReactNode {
  const [packStore, packArt] = [use(ArtContext), useArt()];
  const own = useMemo(() => {
    if (!level.ownPictures) return null;
    const [store, art] = [new ArtStore(), artFor(level, packArt)];
    store.set({ art, compositor: new Compositor(art) });
    return { store, level: { ...level, ownPictures: undefined } };
  }, [level, packArt]);
  return <ArtContext value={own?.store ?? packStore}>{children(own?.level ?? level)}</ArtContext>;
}
