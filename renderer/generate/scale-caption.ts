import { t, translate } from '../../shared/messages.ts';
import type { TargetScale } from '../../shared/puzzles/targeting.ts';

/** Names the values of a scale's field, with their unit. */
export function scaleCaption({ label, unit }: TargetScale): string {
  return unit === 'percent' ? t('{label}, %', { label }) : translate(label);
}
