import { deepEqual } from 'fast-equals';
import { createContext, use } from 'react';
import { Compositor } from '../../shared/draw/compositor.ts';
import type { Bitmap } from '../../shared/draw/scene.ts';
import { contextOf, emptyContext, type PackArt, type PackContext } from '../../shared/pack/context.ts';
import { builtInPicture } from '../../shared/pack/own-pictures.ts';
import { Store, useStore } from '../state/store.ts';

export interface ArtSources extends PackContext {
  builtIn: ReadonlyMap<string, Bitmap>;
  /** Every entry of `Pack.images`; undefined while it is missing or broken. */
  images: ReadonlyMap<string, Bitmap | undefined>;
}

const noSources: ArtSources = { builtIn: new Map(), ...emptyContext, images: new Map() };

interface ArtState {
  sources: ArtSources;
  art: PackArt;
  compositor: Compositor;
}

/** The pictures that a page draws with. The editor and the playable pack each make one. */
export class ArtStore extends Store<ArtState> {
  /** It may begin as a copy of another. */
  constructor(original?: ArtStore) {
    super(original?.state ?? stateFor(noSources));
  }

  get current(): PackArt {
    return this.state.art;
  }

  /** Replaces some sources, which redraws everything. */
  setSources(changed: Partial<ArtSources>): void {
    const { sources, compositor } = this.state;
    const next = stateFor({ ...sources, ...changed });
    const keepsImages = hasSameImages(sources, next.sources);
    if (keepsImages && contextOf(sources) === contextOf(next.sources)) return;
    // An import or a reload makes new lists of the same art. Drawing all its tiles again would take several frames.
    const looksTheSame = keepsImages && deepEqual(contextOf(sources), contextOf(next.sources));
    this.set(looksTheSame ? { ...next, compositor } : next);
  }
}

function hasSameImages(a: ArtSources, b: ArtSources): boolean {
  return (
    a.builtIn === b.builtIn &&
    a.images.size === b.images.size &&
    [...a.images].every(([id, bitmap]) => b.images.has(id) && b.images.get(id) === bitmap)
  );
}

function stateFor(sources: ArtSources): ArtState {
  const { builtIn, images } = sources;
  const art: PackArt = {
    ...contextOf(sources),
    imageIds: [...images.keys()],
    samplesLargePictures: true,
    bitmap: (id) => (images.has(id) ? images.get(id) : builtIn.get(builtInPicture(id))),
  };
  return { sources, art, compositor: new Compositor(art) };
}

export const ArtContext = createContext<ArtStore | null>(null);

function useArtState(): ArtState {
  const store = use(ArtContext);
  if (!store) throw new Error('Pictures need an ArtContext around them');
  return useStore(store, (state) => state);
}

export function useCompositor(): Compositor {
  return useArtState().compositor;
}

export function useArt(): PackArt {
  return useArtState().art;
}
