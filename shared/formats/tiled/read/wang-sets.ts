import { blobPattern } from '../../../autotile/patterns.ts';
import { NO_TERRAIN, type AutoSet, type CornerSet, type NeighbourSet } from '../../../autotile/sheet.ts';
import { InputError, within } from '../../../errors.ts';
import type { Size } from '../../../grid/grid.ts';
import { msg, type Localizable } from '../../../messages.ts';
import { readOpaqueColor } from '../colors.ts';
import type { TiledWangSet, WangData } from '../model.ts';

type Colors = NonNullable<TiledWangSet['colors']>;

interface WangTile {
  column: number;
  row: number;
  weight: number;
  /** Clockwise from the top, so even places are edges and odd ones corners. 0 is unset. */
  colors: number[];
}

interface WangSet {
  id: string;
  name: string;
  colors: Colors;
  tiles: WangTile[];
}

const SPARE_COLORS = ['#72b844', '#e0bf83', '#3a9bd5', '#9a9ca8', '#c9683f', '#9c6ade', '#e6d34a', '#3fb8a5'];

/** The auto-tile sets that a tileset's Wang sets and old terrains make. `slots` is its size in tiles. */
export function readWangSets(tileset: WangData, slots: Size, notes: Localizable[]): AutoSet[] {
  const weights = new Map(tileset.tiles.map(({ id, probability }) => [id, probability]));
  return [...tileset.wangsets, ...terrainsAsWangSet(tileset)].flatMap((source, index) =>
    within(msg('Wang set "{name}"', { name: source.name }), () => {
      const { name, colors, wangtiles } = withOneColorList(source);
      const usable = wangtiles.filter(
        ({ tileid, hflip, vflip, dflip }) => tileid < slots.width * slots.height && !hflip && !vflip && !dflip,
      );
      if (usable.length < wangtiles.length) {
        const tiles = wangtiles.length - usable.length;
        notes.push(
          msg(
            'Brushes do not use {tiles, plural, one {# tile} other {# tiles}} of the Wang set "{name}", flipped or outside the image.',
            { name, tiles },
          ),
        );
      }
      const tiles = usable.map(({ tileid, wangid }) => {
        if (wangid.some((color) => color > colors.length)) {
          throw new InputError(
            msg("tile {tileid} has a colour that is not one of the set's {count}", { tileid, count: colors.length }),
          );
        }
        const place = { column: tileid % slots.width, row: Math.floor(tileid / slots.width) };
        return { ...place, weight: weights.get(tileid) ?? 1, colors: wangid };
      });
      return convert({ id: `set-${index + 1}`, name, colors, tiles }, notes);
    }),
  );
}

function terrainsAsWangSet({ terrains, tiles }: WangData): TiledWangSet[] {
  if (terrains.length === 0) return [];
  const wangtiles = tiles.flatMap(({ id, terrain }) => {
    if (!terrain) return [];
    const [topLeft, topRight, bottomLeft, bottomRight] = terrain.map((index) => index + 1);
    return { tileid: id, wangid: [0, topRight, 0, bottomRight, 0, bottomLeft, 0, topLeft] };
  });
  return [{ name: 'Terrains', colors: terrains, wangtiles }];
}

/** An old set's edge and corner colours are one colour where they have the same name. */
function withOneColorList(set: TiledWangSet): TiledWangSet & { colors: Colors } {
  if (set.colors?.length) return { ...set, colors: set.colors };
  const { edgecolors = [], cornercolors = [] } = set;
  const colors = [...edgecolors];
  const cornerNumbers = cornercolors.map(
    (color) => edgecolors.findIndex(({ name }) => name && name === color.name) + 1 || colors.push(color),
  );
  const renumber = (color: number, place: number): number =>
    color && place % 2 ? (cornerNumbers.at(color - 1) ?? Infinity) : color;
  return { ...set, colors, wangtiles: set.wangtiles.map((tile) => ({ ...tile, wangid: tile.wangid.map(renumber) })) };
}

/** A set's `type` is often missing or just "mixed", so the type is worked out from its tiles. */
function convert(set: WangSet, notes: Localizable[]): AutoSet[] {
  if (set.colors.length > NO_TERRAIN) throw new InputError(msg('it has over {limit} colours', { limit: NO_TERRAIN }));
  const uses = (parity: number): boolean =>
    set.tiles.some(({ colors }) => colors.some((color, place) => color && place % 2 === parity));
  const [hasEdges, hasCorners] = [uses(0), uses(1)];
  const neighbourSets = hasEdges
    ? set.colors.flatMap((_, index) => neighbourSet(set, index + 1, hasCorners ? 'blob' : 'edge'))
    : [];
  if (neighbourSets.length > 0) return neighbourSets;
  if (hasCorners && edgesFollowCorners(set)) return [cornerSet(set)];
  notes.push(
    msg(
      'The Wang set "{name}" is kept but has no brush, as its tiles are not laid out by corners, by edges or as a blob.',
      {
        name: set.name,
      },
    ),
  );
  return [];
}

function edgesFollowCorners({ tiles }: WangSet): boolean {
  const corners = new Set(tiles.map(({ colors }) => colors.filter((_, place) => place % 2).join()));
  return corners.size === new Set(tiles.map(({ colors }) => colors.join())).size;
}

function cornerSet({ id, name, colors, tiles: wangTiles }: WangSet): CornerSet {
  const terrainOf = (color: number): number => (color ? color - 1 : NO_TERRAIN);
  const tiles = wangTiles
    .map(({ colors: [, topRight, , bottomRight, , bottomLeft, , topLeft], ...tile }): CornerSet['tiles'][number] => ({
      ...tile,
      corners: [terrainOf(topLeft), terrainOf(topRight), terrainOf(bottomRight), terrainOf(bottomLeft)],
    }))
    .filter(({ corners }) => corners.some((terrain) => terrain !== NO_TERRAIN));
  const terrains = colors.map((color, index) => ({
    name: color.name || `Terrain ${index + 1}`,
    color: readOpaqueColor(color.color) ?? SPARE_COLORS[index % SPARE_COLORS.length],
  }));
  return { type: 'corner', id, name, terrains, base: mostConnected(tiles), tiles };
}

/** The terrain that meets the most others, which may be no terrain at all in a set of overlays. */
function mostConnected(tiles: CornerSet['tiles']): number {
  const met = Array.from({ length: NO_TERRAIN + 1 }, () => new Set<number>());
  for (const { corners } of tiles) {
    for (const terrain of corners) for (const other of corners) met[terrain].add(other);
  }
  const sizes = met.map(({ size }) => size);
  return sizes.indexOf(Math.max(...sizes));
}

/** The tiles that show one colour on one background, if they are laid out as edges or as a blob. */
function neighbourSet(set: WangSet, color: number, type: NeighbourSet['type']): NeighbourSet[] {
  const isAlone = set.colors.length === 1;
  const tiles = set.tiles
    .filter(({ colors }) => isAlone || colors.includes(color))
    .filter(({ colors }) => new Set(colors.filter((other) => other && other !== color)).size <= 1)
    .map(({ colors, ...tile }) => ({
      ...tile,
      neighbours: colors.reduce((bits, each, place) => (each === color ? bits | (1 << place) : bits), 0),
    }));
  if (tiles.length === 0 || tiles.some(({ neighbours }) => blobPattern(neighbours) !== neighbours)) return [];
  const name = isAlone ? set.name : `${set.name}: ${set.colors[color - 1].name || color}`;
  return [{ type, id: isAlone ? set.id : `${set.id}-${color}`, name, tiles }];
}
