import { useSyncExternalStore } from 'react';
import { create } from 'zustand';

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** Outlives a game, so that the choice holds from level to level. Null until the player makes one. */
const useChoice = create<{ instant: boolean | null }>(() => ({ instant: null }));

function watchMotion(onChange: () => void): () => void {
  reducedMotion.addEventListener('change', onChange);
  return () => reducedMotion.removeEventListener('change', onChange);
}

/** Whether moves show without animation. It starts on for those who asked their system for less motion. */
export function useInstant(): boolean {
  const preferred = useSyncExternalStore(watchMotion, () => reducedMotion.matches);
  return useChoice(({ instant }) => instant) ?? preferred;
}

export function setInstant(instant: boolean): void {
  useChoice.setState({ instant });
}
