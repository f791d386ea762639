import { describe, expect, it } from 'vitest';
import { FLIP_X, FLIP_Y } from '../grid/orientation.ts';
import { emptyContext } from '../pack/context.ts';
import { createLevel } from '../pack/level.ts';
import { reframed, turned } from '../pack/reframe.ts';
import { symmetricShape } from '../puzzles/board/shape.ts';
import { kindNamed, kindOf } from '../puzzles/registry.ts';
import { levelFromFen } from '../puzzles/xiangqi/level.ts';
import { hash, Random } from '../random.ts';
import { samplePack } from '../testing/packs.ts';
import { layoutOf } from './layout.ts';
import { isNearDuplicate, likeness, NEAR_DUPLICATE } from './likeness.ts';
import { findNearDuplicates } from './near-duplicates.ts';

const pack = samplePack();
const alike = (a, b, context = pack) => likeness(layoutOf(a, context), layoutOf(b, context));
const match3 = kindNamed('match3');
const CRATE = 11;

function board(seed, { crate = CRATE, crates = 10 } = {}) {
  const size = { width: 9, height: 9 };
  const mask = symmetricShape(size, seed);
  const land = Random.seeded(seed).shuffle([...mask.cells.keys()].filter((cell) => mask.cells[cell]));
  const cells = new Uint8Array(81);
  for (const cell of land.slice(0, crates)) cells[cell] = crate;
  return createLevel(match3, { ...size, planes: { mask, pieces: { ...size, cells } } });
}

describe('likeness', () => {
  it('is 1 for each sample level and its mirror images, and the same both ways', () => {
    for (const [index, level] of pack.levels.entries()) {
      const orientations = level.kind === 'xiangqi' || level.kind === 'terrain' ? [FLIP_X] : [1, 2, 4, 5, 7];
      for (const orientation of orientations)
        expect(alike(level, turned(kindOf(level), level, orientation)), level.id).toBeGreaterThan(0.97);
      const other = pack.levels.at(index - 1);
      expect(alike(level, other), level.id).toBeCloseTo(alike(other, level), 5);
    }
  });

  it('finds a board that was moved within a larger level, with stronger crates or with one more', () => {
    const moved = reframed(match3, board(1), { x: -5, y: -1, width: 20, height: 12 });
    expect([alike(board(1), moved), alike(board(1), board(1, { crate: CRATE + 2 }))]).toEqual([1, 1]);
    expect(alike(board(1), board(1, { crates: 11 }))).toSatisfy((value) => value >= NEAR_DUPLICATE && value < 1);
  });

  it('tells apart boards of one outline with other obstacles, and levels of different kinds', () => {
    const other = { ...board(1), planes: { ...board(2).planes, mask: board(1).planes.mask } };
    expect(alike(board(1), other)).toBeLessThan(0.75);
    expect(alike(board(1), createLevel(kindNamed('link'), { width: 9, height: 9, planes: board(1).planes }))).toBe(0);
  });

  it('is not misled by the empty points of xiangqi, and knows a position with the colours swapped', () => {
    const mate = levelFromFen('3k5/4a4/9/9/2N6/9/9/9/9/R3K4 w');
    expect(alike(mate, levelFromFen('r3k4/9/9/9/9/2n6/9/9/4A4/3K5 b'))).toBe(1);
    expect(alike(mate, levelFromFen('3k5/4a4/9/7N1/9/9/2R6/9/9/4K4 w'))).toBeCloseTo(0.6);
  });

  it('reads scripted pieces by name, whatever their numbers and slots', () => {
    const level = pack.levels.find(({ kind }) => kind === 'scripted');
    const names = level.settings.pieces;
    const planes = Object.entries(level.planes).map(([, plane], slot) => [
      `pieces${8 - slot}`,
      { ...plane, cells: plane.cells.map((value) => value && names.length + 1 - value) },
    ]);
    const settings = { ...level.settings, pieces: names.toReversed() };
    expect(alike(level, { ...level, settings, planes: Object.fromEntries(planes) })).toBe(1);
  });

  it('ignores painted mines that a random layout does not use', () => {
    const painted = pack.levels.find(({ kind, settings }) => kind === 'mines' && settings.layout === 'painted');
    const random = { ...painted, settings: { ...painted.settings, layout: 'random' } };
    expect(alike(random, { ...random, planes: { mask: painted.planes.mask } })).toBe(1);
    expect(alike(random, painted)).toBeLessThan(NEAR_DUPLICATE);
  });

  it('samples a large map, and still knows its mirror image from another map', () => {
    const size = { width: 601, height: 40 };
    const map = (seed) => {
      const cells = Uint8Array.from({ length: 601 * 40 }, (_, cell) => Number(hash(seed, cell) % 5 === 0));
      return createLevel(kindNamed('terrain'), { ...size, planes: { walls: { ...size, cells } } });
    };
    expect(alike(map(1), turned(kindNamed('terrain'), map(1), FLIP_X | FLIP_Y))).toBe(1);
    expect(alike(map(1), map(2))).toBeLessThan(0.3);
  });
});

describe('the finder', () => {
  it.each([40, 700])('finds turned and edited copies among %i boards', (count) => {
    const originals = Array.from({ length: count }, (_, seed) => board(seed));
    const copies = Array.from({ length: 24 }, (_, seed) => turned(match3, board(seed, { crates: 12 }), seed % 8));
    const layouts = [...originals, ...copies].map((level) => layoutOf(level, emptyContext));
    const found = findNearDuplicates(layouts, NEAR_DUPLICATE);
    const pairs = found.map(({ earlier, later }) => [earlier, later]);
    expect(pairs).toEqual(expect.arrayContaining(copies.map((_, seed) => [seed, count + seed])));
    expect(pairs.every(([earlier, later]) => isNearDuplicate(layouts[earlier], layouts[later]))).toBe(true);
  });

  it('pairs each of many copies once', () => {
    const layouts = Array.from({ length: 5 }, () => layoutOf(board(1), emptyContext));
    expect(findNearDuplicates(layouts, NEAR_DUPLICATE).map(({ earlier, later }) => `${earlier}${later}`)).toEqual([
      '01',
      '02',
      '03',
      '04',
    ]);
  });
});
