import { create } from 'zustand';
import type { Tileset } from '../../shared/autotile/tileset.ts';
import { Compositor } from '../../shared/draw/compositor.ts';
import type { Art, Bitmap } from '../../shared/draw/scene.ts';

export interface ArtSources {
  builtIn: ReadonlyMap<string, Bitmap>;
  tilesets: readonly Tileset[];
  /** Every entry of `Pack.images`; undefined while it is missing or broken. */
  images: ReadonlyMap<string, Bitmap | undefined>;
}

let sources: ArtSources = { builtIn: new Map(), tilesets: [], images: new Map() };

function compositorFor({ builtIn, tilesets, images }: ArtSources): Compositor {
  return new Compositor({
    tilesets,
    imageIds: [...images.keys()],
    bitmap: (id) => (images.has(id) ? images : builtIn).get(id),
  });
}

const useArtStore = create(() => ({ compositor: compositorFor(sources) }));

/** Replaces some sources, which redraws everything. */
export function setArt(changed: Partial<ArtSources>): void {
  sources = { ...sources, ...changed };
  useArtStore.setState({ compositor: compositorFor(sources) });
}

export function useCompositor(): Compositor {
  return useArtStore(({ compositor }) => compositor);
}

export function useArt(): Art {
  return useCompositor().art;
}

export function currentCompositor(): Compositor {
  return useArtStore.getState().compositor;
}
