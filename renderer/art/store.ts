import { createContext, use } from 'react';
import type { Tileset } from '../../shared/autotile/tileset.ts';
import { Compositor } from '../../shared/draw/compositor.ts';
import type { Art, Bitmap } from '../../shared/draw/scene.ts';
import { Store, useStore } from '../state/store.ts';

export interface ArtSources {
  builtIn: ReadonlyMap<string, Bitmap>;
  tilesets: readonly Tileset[];
  /** Every entry of `Pack.images`; undefined while it is missing or broken. */
  images: ReadonlyMap<string, Bitmap | undefined>;
}

const noSources: ArtSources = { builtIn: new Map(), tilesets: [], images: new Map() };

/** The pictures that a page draws with. The editor and the playable pack each make one. */
export class ArtStore extends Store<{ sources: ArtSources; compositor: Compositor }> {
  constructor() {
    super({ sources: noSources, compositor: compositorFor(noSources) });
  }

  get current(): Art {
    return this.state.compositor.art;
  }

  /** Replaces some sources, which redraws everything. */
  setSources(changed: Partial<ArtSources>): void {
    const sources = { ...this.state.sources, ...changed };
    this.set({ sources, compositor: compositorFor(sources) });
  }
}

function compositorFor({ builtIn, tilesets, images }: ArtSources): Compositor {
  return new Compositor({
    tilesets,
    imageIds: [...images.keys()],
    bitmap: (id) => (images.has(id) ? images : builtIn).get(id),
  });
}

export const ArtContext = createContext<ArtStore | null>(null);

export function useCompositor(): Compositor {
  const store = use(ArtContext);
  if (!store) throw new Error('Pictures need an ArtContext around them');
  return useStore(store, ({ compositor }) => compositor);
}

export function useArt(): Art {
  return useCompositor().art;
}
