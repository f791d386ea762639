import { createStore, type StoreApi } from 'zustand/vanilla';

/** Whether moves show without animation. It outlives a game, so that the choice holds from level to level. */
export type Speed = StoreApi<{ instant: boolean; chosen: boolean }>;

/** Until the player chooses, it follows the system's reduced-motion setting. */
export function createSpeed(
  reducedMotion: Pick<MediaQueryList, 'matches' | 'addEventListener'> = matchMedia('(prefers-reduced-motion)'),
): Speed {
  const speed: Speed = createStore(() => ({ instant: reducedMotion.matches, chosen: false }));
  reducedMotion.addEventListener('change', () => {
    if (!speed.getState().chosen) speed.setState({ instant: reducedMotion.matches });
  });
  return speed;
}

export function toggleSpeed(speed: Speed): void {
  speed.setState(({ instant }) => ({ instant: !instant, chosen: true }));
}
