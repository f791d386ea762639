import { createNoise2D } from 'simplex-noise';
import { hash, Random } from '../../random.ts';
import type { Rule } from './model.ts';

/**
 * A pseudo-random whole number below `bound` for a cell. It matches LDtk, so imported rules choose the same tiles here.
 * The products must be rounded as doubles: `Math.imul` would give other numbers.
 */
export function randomAt(seed: number, x: number, y: number, bound: number): number {
  const place = seed + x * 374761393 + y * 668265263;
  const mixed = (place ^ (place >> 13)) * 1274126177;
  return (mixed ^ (mixed >> 16)) % bound;
}

const shuffler = Random.seeded(1);
const field = createNoise2D(() => shuffler.fraction());

/**
 * Whether a cell is in one of the patches of a rule's noise. Each seed uses a different part of the same noise field.
 */
export function isInPatch(noise: NonNullable<Rule['noise']>, layerSeed: number, x: number, y: number): boolean {
  const start = hash(layerSeed, noise.seed);
  const [left, top] = [(start & 0xffff) / 256, (start >>> 16) / 256];
  let sum = 0;
  for (let octave = 0, size = 1; octave < noise.octaves; octave++, size /= 2) {
    const frequency = noise.scale / size / 2;
    sum += size * field(left + x * frequency, top + y * frequency);
  }
  return sum >= 0;
}
