import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import type { Look } from '../../shared/draw/scene.ts';

export type DockTab = 'problems' | 'analysis' | 'pack';

export interface Preferences {
  grid: boolean;
  minimap: boolean;
  look: Look;
  dockTab: DockTab;
  dockOpen: boolean;
  /** In pixels, once it has been dragged. */
  dockHeight?: number;
  /** The same for the palette, by kind. */
  paletteHeights: Partial<Record<string, number>>;
}

const initial: Preferences = {
  grid: false,
  minimap: true,
  look: 'finished',
  dockTab: 'problems',
  dockOpen: true,
  paletteHeights: {},
};

/** How the designer likes the window, remembered between runs. */
export const usePreferences = create<Preferences>()(persist(() => initial, { name: 'preferences' }));

export function showDock(dockTab: DockTab): void {
  usePreferences.setState({ dockTab, dockOpen: true });
}
