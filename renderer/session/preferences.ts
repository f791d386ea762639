import type { Look } from '../../shared/draw/scene.ts';

export type DockTab = 'problems' | 'analysis' | 'pack' | 'tiles';

/** How the designer likes the window, remembered between runs. */
export interface Preferences {
  grid: boolean;
  minimap: boolean;
  /** The maps around the one that is being edited are shown. */
  neighbours: boolean;
  /** The curve of targets is open above the table. */
  targetCurve: boolean;
  look: Look;
  dockTab: DockTab;
  dockOpen: boolean;
  /** In pixels, for the tabs on which it has been dragged. */
  dockHeights: Partial<Record<DockTab, number>>;
  /** The same for the palette, by kind. */
  paletteHeights: Partial<Record<string, number>>;
}

export const defaultPreferences: Preferences = {
  grid: false,
  minimap: true,
  neighbours: true,
  targetCurve: true,
  look: 'finished',
  dockTab: 'problems',
  dockOpen: true,
  dockHeights: {},
  paletteHeights: {},
};
