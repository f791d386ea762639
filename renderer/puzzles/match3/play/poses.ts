import { ease, mix, progress } from '../../../play/animation.ts';
import { durations, type Actor, type Step } from './film.ts';

/** Where and how to draw an actor. */
export interface Pose {
  x: number;
  y: number;
  width: number;
  height: number;
  opacity: number;
  /** How far below its cell the picture lies, from -1 to 1. What lies outside the cell is cut off. */
  sunk: number;
}

const UPRIGHT = { width: 1, height: 1, opacity: 1, sunk: 0 };

/** None before an actor appears and after it goes, and two while it passes a portal. */
export function posesAt({ cell, steps, born, dies }: Actor, time: number): Pose[] {
  if (born && time < born.time) return [];
  const popped = dies ? progress(time, dies.time, dies.how === 'pop' ? durations.pop : 0) : 0;
  if (popped === 1) return [];
  const grown = born?.how === 'grow' ? ease.back(progress(time, born.time, durations.grow)) : 1;
  const scale = grown * (1 + 0.6 * ease.pulse(popped) - ease.in(popped));
  const step = steps.findLast(({ start }) => start <= time);
  const poses = step ? posesOnStep(step, time) : [{ ...UPRIGHT, x: cell[0], y: cell[1] }];
  return poses.map((pose) => ({
    ...pose,
    width: pose.width * scale,
    height: pose.height * scale,
    opacity: 1 - popped ** 3,
  }));
}

function posesOnStep({ motion, from, to, start, end }: Step, time: number): Pose[] {
  const share = progress(time, start, end - start);
  if (to && share === 1) {
    const squash = motion === 'swap' ? 0 : 0.12 * ease.pulse(progress(time, end, durations.landing));
    return [{ ...UPRIGHT, x: to[0], y: to[1] + squash / 2, width: 1 + squash / 2, height: 1 - squash }];
  }
  if (from && to && motion !== 'through') {
    const eased = motion === 'swap' ? ease.inOut(share) : share;
    return [{ ...UPRIGHT, x: mix(from[0], to[0], eased), y: mix(from[1], to[1], eased) }];
  }
  return [
    ...(from ? [{ ...UPRIGHT, x: from[0], y: from[1], sunk: share }] : []),
    ...(to ? [{ ...UPRIGHT, x: to[0], y: to[1], sunk: share - 1 }] : []),
  ];
}
