/** The steps that make a map fairly long. */
const LONG_TOUR = 100;

/** From 0 to 1, for a winning walk of `steps` that would take `direct` steps with nothing in the way. */
export function difficultyOf(steps: number, direct: number): number {
  const detour = steps > 0 ? Math.max(0, 1 - direct / steps) : 0;
  const length = 1 - Math.exp(-steps / LONG_TOUR);
  return (detour + length) / 2;
}
