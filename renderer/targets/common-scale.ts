import { english } from '../../shared/messages.ts';
import type { PackContext } from '../../shared/pack/context.ts';
import type { Level } from '../../shared/pack/model.ts';
import { scaleOf } from '../../shared/planning/targets/scale.ts';
import { difficultyScale, type TargetScale } from '../../shared/puzzles/targeting.ts';

/** The terms that all these levels' targets share, or else the plain difficulty. */
export function commonScale(levels: readonly Level[], context: PackContext): TargetScale {
  const scales = [...new Set(levels.map((level) => scaleOf(level, context)))];
  return new Set(scales.map(({ label }) => english(label))).size === 1 ? scales[0] : difficultyScale;
}
