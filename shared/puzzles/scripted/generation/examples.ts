import { sumOf } from '../../../sum.ts';
import { along, clampTo } from '../../pacing.ts';
import { countOf, type Sketch } from './sketch.ts';
import type { Won } from './trials.ts';

/** What a model that was solved is like. */
export interface Example {
  difficulty: number;
  moves: number;
  /** By piece. */
  counts: ReadonlyMap<string, number>;
  /** The whole-number settings. */
  settings: ReadonlyMap<string, number>;
}

/** In points of difficulty. They are small, so that the target comes first. */
const weights = { count: 0.04, length: 0.03, setting: 0.02, unneeded: 0.02 };

/** What a model of this difficulty would be like: a blend of the next easier and the next harder one. */
export function exampleAt(examples: readonly Example[], difficulty: number): Example | undefined {
  const sorted = examples.toSorted((a, b) => a.difficulty - b.difficulty);
  const easier = sorted.findLast((example) => example.difficulty <= difficulty);
  const harder = sorted.find((example) => example.difficulty > difficulty);
  if (!easier || !harder) return easier ?? harder;
  const share = (difficulty - easier.difficulty) / (harder.difficulty - easier.difficulty);
  const blend = (part: 'counts' | 'settings'): Map<string, number> =>
    new Map([...easier[part]].map(([name, value]) => [name, along([value, harder[part].get(name) ?? value], share)]));
  const moves = along([easier.moves, harder.moves], share);
  return { difficulty, moves, counts: blend('counts'), settings: blend('settings') };
}

/** The cost of fewer pieces, a shorter win or other settings than the example has, and of pieces that do nothing. */
export function costOfUnlikeness(example: Example, sketch: Sketch, { moves, unneededShare = 1 }: Won): number {
  const lack = (value: number, wanted: number): number => Math.max(0, 1 - value / Math.max(1, wanted));
  const counts = [...example.counts].filter(([, wanted]) => wanted > 0);
  const distances = [...example.settings].map(([name, wanted]) =>
    clampTo([0, 1], Math.abs(Number(sketch.settings[name]) - wanted) / Math.max(1, Math.abs(wanted))),
  );
  return (
    weights.count * sumOf(counts, ([piece, wanted]) => lack(countOf(sketch, piece), wanted)) +
    weights.length * lack(moves, example.moves) +
    weights.setting * sumOf(distances, (distance) => distance) +
    weights.unneeded * unneededShare
  );
}
