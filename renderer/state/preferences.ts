import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import type { Look } from '../../shared/draw/scene.ts';

export interface Preferences {
  grid: boolean;
  minimap: boolean;
  look: Look;
}

/** How the designer likes the canvas, remembered between runs. */
export const usePreferences = create<Preferences>()(
  persist((): Preferences => ({ grid: false, minimap: true, look: 'finished' }), { name: 'preferences' }),
);
