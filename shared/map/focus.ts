import type { Scene, TileLayer } from '../draw/scene.ts';

/** The other layers are faint, or are not drawn at all. */
export type LayerFocus = 'highlight' | 'solo';

export interface Focus {
  mode: LayerFocus;
  /** The ids of the layers that stand out. */
  layers: readonly string[];
}

const FAINT = 0.3;

/** A map's scene with some layers highlighted or shown alone. This is never saved or exported. */
export function focused(scene: Scene, focus: Focus | undefined): Scene {
  if (!focus) return scene;
  const behind = (layer: TileLayer): TileLayer =>
    focus.mode === 'solo' ? { ...layer, hidden: true } : { ...layer, opacity: (layer.opacity ?? 1) * FAINT };
  const layers = scene.layers.map((layer) => (focus.layers.includes(layer.id ?? '') ? layer : behind(layer)));
  return { ...scene, layers };
}
