import type { Point } from '../../../../shared/grid/grid.ts';
import { ease, mix, progress } from '../../../play/animation.ts';
import { durations, type Actor, type Flight, type Step } from './film.ts';

/** Where and how to draw an actor. `width` and `height` scale it about its middle. */
export interface Pose {
  x: number;
  y: number;
  width: number;
  height: number;
  opacity: number;
  /** In radians. */
  angle: number;
  /** How far the picture has slid out of its cell, from -1 to 1. What lies outside the cell is cut off. */
  slidX: number;
  slidY: number;
}

export const UPRIGHT = { width: 1, height: 1, opacity: 1, angle: 0, slidX: 0, slidY: 0 };
const DOWN = { x: 0, y: 1 };

/** None before an actor appears and after it goes, and two while it passes a portal. */
export function posesAt({ cell, size, steps, jolts, born, dies }: Actor, time: number): Pose[] {
  if (born && time < born.time) return [];
  const popped = dies ? progress(time, dies.time, dies.how === 'pop' ? durations.pop : 0) : 0;
  if (popped === 1) return [];
  // A large piece swells and shakes by as many pixels as a small one.
  const amplitude = 1 / Math.max(size.width, size.height);
  const grown = born?.how === 'grow' ? ease.back(progress(time, born.time, durations.grow)) : 1;
  const jolt = progress(time, jolts.findLast((start) => start <= time) ?? Infinity, durations.jolt) % 1;
  const swelling = 0.6 * ease.pulse(popped) + 0.14 * ease.pulse(jolt);
  const scale = grown * (1 + amplitude * swelling - ease.in(popped));
  const step = steps.findLast(({ start }) => start <= time);
  const poses = step ? posesOnStep(step, time) : [{ ...UPRIGHT, x: cell[0], y: cell[1] }];
  return poses.map((pose) => ({
    ...pose,
    width: pose.width * scale,
    height: pose.height * scale,
    opacity: 1 - popped ** 3,
    angle: 0.2 * amplitude * Math.sin(jolt * 4 * Math.PI) * (1 - jolt),
  }));
}

function posesOnStep({ motion, from, to, leaves = DOWN, enters = DOWN, start, end }: Step, time: number): Pose[] {
  const share = progress(time, start, end - start);
  if (to && share === 1) {
    const squash = motion === 'glide' ? 0 : 0.12 * ease.pulse(progress(time, end, durations.landing));
    const scaleAlong = (part: number): number => (part === 0 ? 1 + squash / 2 : 1 - squash);
    const [x, y] = [to[0] + (enters.x * squash) / 2, to[1] + (enters.y * squash) / 2];
    return [{ ...UPRIGHT, x, y, width: scaleAlong(enters.x), height: scaleAlong(enters.y) }];
  }
  if (from && to && motion !== 'through') {
    const eased = motion === 'fall' ? share : ease.inOut(share);
    const [lift, scale] = motion === 'throw' ? [0.9 * ease.pulse(share), mix(0.3, 1, ease.out(share))] : [0, 1];
    const [x, y] = [mix(from[0], to[0], eased), mix(from[1], to[1], eased) - lift];
    return [{ ...UPRIGHT, x, y, width: scale, height: scale }];
  }
  const slid = ([x, y]: readonly number[], way: Point, amount: number): Pose => ({
    ...UPRIGHT,
    x,
    y,
    slidX: way.x * amount,
    slidY: way.y * amount,
  });
  return [...(from ? [slid(from, leaves, share)] : []), ...(to ? [slid(to, enters, share - 1)] : [])];
}

/** Null while it is not in the air. */
export function flightPose({ from, to, start, end, homes }: Flight, time: number): Pose | null {
  const share = progress(time, start, end - start);
  if (share === 0 || share === 1) return null;
  const eased = homes ? ease.inOut(share) : ease.out(share);
  const [x, y] = [mix(from[0], to[0], eased), mix(from[1], to[1], eased)];
  if (!homes) return { ...UPRIGHT, x, y, width: ease.back(share), height: ease.back(share), opacity: 1 - share ** 4 };
  // It swings out to one side, and is largest at the top of its climb.
  const swing = 0.3 * ease.pulse(eased);
  const scale = 1 + 0.5 * ease.pulse(share);
  return {
    ...UPRIGHT,
    x: x + (to[1] - from[1]) * swing,
    y: y - Math.abs(to[0] - from[0]) * swing,
    width: scale,
    height: scale,
    angle: (time - start) / 45,
  };
}
