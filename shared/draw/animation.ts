import { sumOf } from '../sum.ts';
import type { Frame } from './scene.ts';

/**
 * Which frame shows at `time`, and the time at which the next one does. As in Tiled, a frame with a duration of 0 stops
 * the animation.
 */
export function frameAt(frames: readonly Frame[], time: number): { index: number; until: number } {
  const stops = frames.some(({ milliseconds }) => milliseconds <= 0);
  let until = stops ? 0 : time - (time % sumOf(frames, ({ milliseconds }) => milliseconds));
  const index = frames.findIndex(({ milliseconds }) => (until += milliseconds > 0 ? milliseconds : Infinity) > time);
  return { index, until };
}
