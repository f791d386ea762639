import { createBitmap, parseColor, pixelsOf } from '../../draw/bitmap.ts';
import type { Bitmap } from '../../draw/scene.ts';
import type { Point } from '../../grid/grid.ts';
import { boundsOf, forEachCell } from '../../grid/rect.ts';
import { hash, Random } from '../../random.ts';
import { dualGrid, hole, patch } from '../layouts/layouts.ts';
import { slotRect, type Slicing } from '../sheet-tiles.ts';
import { NO_TERRAIN } from '../sheet.ts';

// Pixel-art sheets that are drawn from a seed, so that the right corners of every tile are known.

export interface DrawnSheet {
  bitmap: Bitmap;
  cut: Slicing;
  /** A plain tile of each terrain. */
  plain: Point[];
  /** The corners of every terrain tile, by `column,row`. The sheet also holds roads and objects. */
  answers: Map<string, number[]>;
}

type Paint = (x: number, y: number) => number;

/** Main, dark and light. Earth and mud are much alike, and so are grass and moss. */
const grounds = [
  ['#5a9e46', '#478239', '#7cba58'],
  ['#8a5a3a', '#6f452e', '#a06e48'],
  ['#3f74b8', '#34609e', '#8fc0e8'],
  ['#74492f', '#5c3826', '#8a5a3a'],
  ['#e3c88a', '#c9a96a', '#f2e0b0'],
  ['#8b8d98', '#5d5f6b', '#b0b2bc'],
  ['#478239', '#356630', '#5a9e46'],
].map((shades) => shades.map(parseColor));
const OUTLINE = parseColor('#1e1a24');
const ROAD = parseColor('#b04a5a');
const cuts = [
  [0, 0],
  [0, 0],
  [0, 1],
  [1, 1],
  [1, 2],
  [2, 2],
];

function texture([main, dark, light]: number[], style: number, seed: number): Paint {
  const speckled = (x: number, y: number, rarity: number): number =>
    [dark, light].at(hash(seed, x, y) % rarity) ?? main;
  if (style === 0) return (x, y) => speckled(x, y, 60);
  if (style === 1) return (x, y) => speckled(x, y, 7);
  if (style === 2) return (x, y) => ((y + ((x >> 1) & 1)) % 4 === 1 && hash(seed, x >> 2, y) % 3 === 0 ? light : main);
  return (x, y) => (y % 4 === 2 || (x + (y & 4)) % 8 === 2 ? dark : speckled(x, y, 20));
}

/** Three or four terrains, in blocks of 5×4 tiles, above a row of roads and objects. */
export function drawnSheet(seed: number): DrawnSheet {
  const random = Random.seeded(seed);
  const size = random.pick([8, 16, 16, 16, 24, 32, 48]);
  const [margin, spacing] = random.pick(cuts);
  const cut = { tileWidth: size, tileHeight: size, margin, spacing };
  const shades = random.shuffle([...grounds]).slice(0, 3 + random.below(2));
  const textures = shades.map((colors, terrain) => texture(colors, random.below(4), hash(seed, terrain)));
  const pairs = shades.map((_, inner) => [inner, inner === 0 ? NO_TERRAIN : random.below(inner)]);
  const extent = (tiles: number): number => 2 * margin + tiles * (size + spacing) - spacing;
  const bitmap = createBitmap({ width: extent(pairs.length * 5), height: extent(5) });
  const pixels = pixelsOf(bitmap);
  const sheet: DrawnSheet = { bitmap, cut, plain: [], answers: new Map() };

  const draw = (column: number, row: number, paint: Paint, corners?: number[]): void => {
    const { x: left, y: top } = slotRect(cut, column, row);
    forEachCell(boundsOf({ width: size, height: size }), (x, y) => {
      pixels[(top + y) * bitmap.width + left + x] = paint(x, y);
    });
    if (corners?.some((terrain) => terrain !== NO_TERRAIN)) sheet.answers.set(`${column},${row}`, corners);
  };
  const paintOf = (terrain: number): Paint => textures.at(terrain) ?? (() => 0);
  const withObject =
    (under: Paint, color: number): Paint =>
    (x, y) => {
      const distance = Math.hypot(x + 0.5 - size / 2, y + 0.5 - size / 2) / size;
      return distance < 0.24 ? color : distance < 0.32 ? OUTLINE : under(x, y);
    };

  pairs.forEach(([inner, outer], block) => {
    const left = block * 5;
    const shore = { level: 0.35 + 0.3 * random.fraction(), rim: 0.04 + 0.1 * random.fraction() };
    const rimColor = random.pick([OUTLINE, shades[inner][1], shades[inner][2]]);
    const transition = (column: number, row: number, bits: number): void => {
      const [a, b, c, d] = [1, 2, 4, 8].map((bit) => Number((bits & bit) > 0));
      const paint: Paint = (x, y) => {
        const [u, v] = [(x + 0.5) / size, (y + 0.5) / size];
        const wobble = ((hash(seed, x >> 1, y >> 1) % 100) - 50) / 700;
        const height = (a * (1 - u) + b * u) * (1 - v) + (d * (1 - u) + c * u) * v + wobble - shore.level;
        return Math.abs(height) < shore.rim ? rimColor : paintOf(height > 0 ? inner : outer)(x, y);
      };
      draw(
        column,
        row,
        paint,
        [a, b, c, d].map((isInner) => (isInner ? inner : outer)),
      );
      if (bits === 15) sheet.plain[inner] = { x: column, y: row };
    };
    const placed = random.below(2)
      ? [{ layout: dualGrid, x: 0 }]
      : [
          { layout: patch, x: 0 },
          { layout: hole, x: 3 },
        ];
    for (const { layout, x: offset } of placed) {
      forEachCell(boundsOf(layout), (x, y) => transition(left + offset + x, y, layout.rows[y][x] ?? 0));
    }
    const ground = paintOf(inner);
    draw(left + 4, 3, withObject(ground, ROAD), [inner, inner, inner, inner]);
    draw(left, 4, (x, y) => (Math.abs(x + 0.5 - size / 2) < size / 4 ? ROAD : ground(x, y)));
    draw(left + 1, 4, withObject(paintOf(NO_TERRAIN), shades[inner][0]));
    draw(left + 2, 4, (x, y) => (x % (size - 1) && y % (size - 1) ? ROAD : OUTLINE));
  });
  return sheet;
}

export interface Marks {
  right: number;
  /** How many tiles were reported as sure but are wrong: they have other corners, or are not terrain tiles. */
  wrong: number;
}

export function markCorners(
  answers: DrawnSheet['answers'],
  tiles: readonly { column: number; row: number; corners: readonly number[] }[],
): Marks {
  const right = tiles.filter(({ column, row, corners }) => String(answers.get(`${column},${row}`)) === String(corners));
  return { right: right.length, wrong: tiles.length - right.length };
}
