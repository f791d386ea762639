import type { Part, Tile } from '../draw/scene.ts';
import { memoize } from '../memoize.ts';
import { hash } from '../random.ts';
import { sumOf } from '../sum.ts';
import { composeParts, quarterPart, type Donor } from './compose.ts';
import { blobPattern, CORNERS, edgePattern, NEIGHBOURS, packCorners, turnAround, unpackCorners } from './patterns.ts';
import type { Pattern } from './patterns.ts';
import { NO_TERRAIN, type AutoSet, type CornerSet, type QuarterSet, type Sheet } from './sheet.ts';
import { composedTile, sheetTile } from './sheet-tiles.ts';
import { columnOf, isTileRef, orientationOf, rowOf, tileRef, type TileRef } from './tile-ref.ts';

/** `drawn` has a tile of its own, `composed` is made of quarters of others, and `empty` is meant to show nothing. */
export type Coverage = 'drawn' | 'composed' | 'missing' | 'empty';

interface Variant {
  tile: TileRef;
  weight: number;
}

interface Choice {
  coverage: Coverage;
  /** The scene keys of the variants. Each has a threshold, and is chosen when the cell's hash is below it. */
  keys: number[];
  limits: number[];
}

/** Turns the patterns of one set into tiles. A key is a TileRef, or a small number for a tile that is put together. */
export class SetTiles {
  private readonly variants = new Map<Pattern, Variant[]>();
  private readonly patterns = new Map<TileRef, Pattern>();
  private readonly choices = new Map<Pattern, Choice>();
  private readonly assembled: Tile[] = [];

  constructor(
    readonly sheet: Sheet,
    readonly set: AutoSet,
  ) {
    for (const slot of set.type === 'a2' ? [] : set.tiles) {
      const pattern = 'corners' in slot ? packCorners(slot.corners) : this.reduce(slot.neighbours);
      const tile = tileRef(slot.column, slot.row);
      const variants = this.variants.get(pattern) ?? [];
      variants.push({ tile, weight: slot.weight });
      this.variants.set(pattern, variants);
      this.patterns.set(tile, pattern);
    }
  }

  /** Drops the neighbours that this set cannot show. */
  reduce(neighbours: Pattern): Pattern {
    return this.set.type === 'edge' ? edgePattern(neighbours) : blobPattern(neighbours);
  }

  coverage(pattern: Pattern): Coverage {
    return this.choice(pattern).coverage;
  }

  /** The variant for a cell, or 0 for no tile. */
  keyAt(pattern: Pattern, seed: number, x: number, y: number): number {
    const { keys, limits } = this.choice(pattern);
    if (keys.length === 1) return keys[0];
    const roll = hash(seed, x, y);
    let index = 0;
    while (index < keys.length - 1 && roll >= limits[index]) index++;
    return keys[index];
  }

  tile(key: number): Tile {
    return isTileRef(key) ? sheetTile(this.sheet, key) : this.assembled[key - 1];
  }

  /** The likeliest tile for a pattern, as an icon. */
  sample(pattern: Pattern): Tile | undefined {
    const [key] = this.choice(pattern).keys;
    return key ? this.tile(key) : undefined;
  }

  /** The pattern that a tile shows with its flips applied, if it belongs to this set. */
  patternOf(tile: TileRef): Pattern | undefined {
    const pattern = this.patterns.get(tileRef(columnOf(tile), rowOf(tile)));
    const orientation = orientationOf(tile);
    if (pattern === undefined || !orientation) return pattern;
    if (this.set.type === 'corner') return packCorners(turnAround(unpackCorners(pattern), CORNERS, orientation));
    const bits = NEIGHBOURS.map((_, bit) => (pattern >> bit) & 1);
    return turnAround(bits, NEIGHBOURS, orientation).reduce((sum, filled, bit) => sum | (filled << bit), 0);
  }

  private choice(pattern: Pattern): Choice {
    let choice = this.choices.get(pattern);
    if (!choice) this.choices.set(pattern, (choice = this.choose(pattern)));
    return choice;
  }

  private choose(pattern: Pattern): Choice {
    const { set, sheet } = this;
    if (set.type === 'a2') return this.assemble('drawn', pattern, blockQuarters(sheet, set, pattern));
    const variants = this.variants.get(pattern);
    if (variants) return weighted(variants);
    if (set.type === 'corner' && showsNothing(set, pattern)) return { coverage: 'empty', keys: [0], limits: [] };
    const donors = Array.from(this.variants, ([shown, own]): Donor => {
      const [tile] = weighted(own).keys;
      return { pattern: shown, x: columnOf(tile), y: rowOf(tile) };
    });
    const parts = composeParts(sheet, set.type, donors, pattern);
    if (parts) return this.assemble('composed', pattern, parts);
    return this.assemble('missing', pattern, missingParts(sheet, set, pattern));
  }

  private assemble(coverage: Coverage, pattern: Pattern, parts: Part[]): Choice {
    const tile = composedTile(this.sheet, `${this.set.id}-${(pattern >>> 0).toString(16)}`, parts);
    return { coverage, keys: [this.assembled.push(tile)], limits: [] };
  }
}

const tilesBySet = memoize((sheet: Sheet) => memoize((set: AutoSet) => new SetTiles(sheet, set)));

export function setTilesOf(sheet: Sheet, set: AutoSet): SetTiles {
  return tilesBySet(sheet)(set);
}

/** Heaviest first. A tile of weight 0 is used only where its pattern has no other. */
function weighted(variants: readonly Variant[]): Choice {
  const used = variants.toSorted((a, b) => b.weight - a.weight).filter(({ weight }, rank) => weight > 0 || rank === 0);
  const total = sumOf(used, ({ weight }) => weight);
  let share = 0;
  const limits = used.map(({ weight }) => (share += weight / total) * 2 ** 32);
  return { coverage: 'drawn', keys: used.map(({ tile }) => tile), limits };
}

/** A terrain without transitions to transparency ends at its last whole cell. */
function showsNothing(set: CornerSet, pattern: Pattern): boolean {
  const corners = unpackCorners(pattern);
  const fades = (terrain: number): boolean =>
    terrain !== NO_TERRAIN &&
    set.tiles.some((tile) => tile.corners.includes(terrain) && tile.corners.includes(NO_TERRAIN));
  return corners.includes(NO_TERRAIN) && !corners.some(fades);
}

/** An A2 block has its inner corners at the top right, above 2×2 tiles that have every outer corner and side. */
function blockQuarters(sheet: Sheet, { column, row }: QuarterSet, pattern: Pattern): Part[] {
  const filled = (x: number, y: number): boolean =>
    Boolean(pattern & (1 << NEIGHBOURS.findIndex((offset) => offset.x === x && offset.y === y)));
  return CORNERS.map((corner, quarter) => {
    const [x, y] = [corner.x * 2 - 1, corner.y * 2 - 1];
    if (filled(x, 0) && filled(0, y) && !filled(x, y)) return quarterPart(sheet, { x: column + 1, y: row }, quarter);
    const patchColumn = filled(x, 0) ? 1 - corner.x : corner.x;
    const patchRow = filled(0, y) ? 1 - corner.y : corner.y;
    return quarterPart(sheet, { x: column + patchColumn, y: row + 1 + patchRow }, quarter);
  });
}

/** The placeholder, under a diagram of the pattern that the set lacks. */
function missingParts(sheet: Sheet, set: AutoSet, pattern: Pattern): Part[] {
  const width = Math.ceil(sheet.tileWidth / 3);
  const height = Math.ceil(sheet.tileHeight / 3);
  const patch = (x: number, y: number, color: string): Part => ({
    color,
    target: {
      x: Math.floor((sheet.tileWidth - width) * x),
      y: Math.floor((sheet.tileHeight - height) * y),
      width,
      height,
    },
  });
  const diagram =
    set.type === 'corner'
      ? unpackCorners(pattern).map((terrain, corner) =>
          patch(CORNERS[corner].x, CORNERS[corner].y, set.terrains.at(terrain)?.color ?? '#000000'),
        )
      : [{ x: 0, y: 0 }, ...NEIGHBOURS.filter((_, bit) => pattern & (1 << bit))].map(({ x, y }) =>
          patch((x + 1) / 2, (y + 1) / 2, '#ffffffb0'),
        );
  return [{ missing: true }, ...diagram];
}
