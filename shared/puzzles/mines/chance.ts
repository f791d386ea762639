import { percent } from '../../words.ts';

/** A percentage that never rounds a gamble to a certainty. */
export function chance(share: number): string {
  if (share > 0 && share < 0.01) return '<1%';
  return share > 0.99 && share < 1 ? '>99%' : percent(share);
}
