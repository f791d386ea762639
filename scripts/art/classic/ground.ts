import { Random } from '../../../shared/random.ts';
import { box, CELL, circle, ramp, times } from '../svg.ts';
import { flower, pebble, ripple, tuft, varied } from './details.ts';
import { cornerDepth, regions, roughen, slide, variantNoise, wander, type Field } from './field.ts';
import { fill, mottle, sprinkle, type Patch } from './patch.ts';
import { rock } from './rock.ts';

function earth(patch: Patch): string {
  const { depth, seed, random } = patch;
  const clear: Field = (x, y) => -depth(x, y) - 14;
  return [
    box(0, 0, CELL, CELL, '#e6c78c'),
    mottle(variantNoise(11, seed, 22, 13), () => 30, '#e9cc93', '#e3c286'),
    sprinkle(patch, 16, 3, clear, () => circle(0, 0, 1 + random.fraction(), random.pick(['#d2ad70', '#f4dfae']))),
    sprinkle(patch, random.below(3), 8, clear, () => varied(random, 0.6, 1.1, pebble('#c3a06c', '#f0dcb2'))),
  ].join('');
}

function water(patch: Patch): string {
  const { seed, random, rare } = patch;
  const depth = roughen(roughen(patch.depth, wander(seed), 21), variantNoise(22, seed, 20), 3.5);
  const shore = regions(depth);
  const shelf = regions(roughen(depth, variantNoise(24, seed, 20), 6));
  const foam = regions(roughen(depth, variantNoise(25, seed, 7), 3.5), 2);
  const surfGaps = variantNoise(26, seed, 15);
  const surf = regions((x, y) => Math.min(2, surfGaps(x, y) * 6 + 0.8) - Math.abs(depth(x, y) - 13), 2);
  const open: Field = (x, y) => depth(x, y) - 50;
  const bank = slide(depth, 0, 5);
  const wet = regions((x, y) => Math.min(depth(x, y), bank(x, y)) + 4, 2);
  const shades = ['#7fdcdc', '#55c3dd', '#3fa9dc', '#3597d6'];
  return [
    fill(shelf(-20), '#dcb97c', 0.55),
    fill(shore(-11), '#cba468'),
    fill(shore(-6), '#a97f4c'),
    fill(wet(0), '#f6fffd'),
    fill(regions((x, y) => Math.min(depth(x, y), bank(x, y) + 1), 4)(5), shades[0]),
    fill(foam(3.5), shades[0], 0.55),
    ...times(7, (step) => fill(shelf(11 + step * 7), ramp(shades, (step + 1) / 7))),
    fill(surf(0), '#ffffff', 0.7),
    mottle(variantNoise(27, seed, 24, 9), open, '#399cd9', '#3393d3'),
    sprinkle(
      patch,
      random.below(3),
      14,
      (x, y) => depth(x, y) - 26,
      () => varied(random, 0.7, 1.1, ripple('#a5e2f7', 0.5)),
    ),
    rare ? sprinkle(patch, 2, 16, depth, () => varied(random, 0.9, 1.2, ripple('#d9f5ff', 0.6))) : '',
  ].join('');
}

function grass(patch: Patch): string {
  const { seed, random, rare } = patch;
  const lawn = roughen(patch.depth, wander(seed), 18);
  const leaves = variantNoise(32, seed, 11);
  const depth = roughen(lawn, (x, y) => Math.abs(leaves(x, y)) + 0.2, 15);
  const inside: Field = (x, y) => depth(x, y) - 4;
  const edge = regions(depth, 2);
  const petal = random.pick(['#ffffff', '#ffe36b', '#ffc2d4']);
  const verge: Field = (x, y) => 16 - Math.abs(depth(x, y) + 13);
  return [
    fill(regions(slide(lawn, 2, 7))(-9), '#8a6a35', 0.25),
    fill(regions(slide(depth, 0, 5), 2)(-1.5), '#3f8434'),
    fill(edge(-1.5), '#4a9438'),
    fill(edge(1), '#8fd157'),
    fill(regions(roughen(lawn, variantNoise(33, seed, 9), 6))(5), '#82c84e'),
    fill(regions(roughen(lawn, variantNoise(34, seed, 12), 9))(17), '#76bf48'),
    mottle(variantNoise(35, seed, 17, 12), (x, y) => lawn(x, y) - 22, '#7bc34b', '#71ba45'),
    sprinkle(patch, 11, 9, inside, () =>
      varied(random, 0.65, 1.12, tuft(random.pick(['#5ea83d', '#65af40', '#8fd157']))),
    ),
    sprinkle(patch, 14, 7, verge, () => varied(random, 0.55, 0.85, tuft('#5ea83d'))),
    rare ? sprinkle(patch, 2 + random.below(3), 9, inside, () => varied(random, 0.8, 1.1, flower(petal))) : '',
  ].join('');
}

const painters = [water, grass, rock];

/** A tile of the ground set. Its corners hold earth and at most one other terrain. */
export function groundTile(corners: readonly number[], seed: number, rare: boolean, isometric = false): string {
  const filled = corners.map((terrain) => terrain < painters.length);
  const patch = { depth: cornerDepth(filled), seed, random: Random.seeded(seed), rare, isometric };
  const painter = painters.at(Math.min(...corners));
  return (filled.includes(false) ? earth(patch) : '') + (painter?.(patch) ?? '');
}
