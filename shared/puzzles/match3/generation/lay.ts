import type { Point, Rect } from '../../../grid/grid.ts';
import { cellRect, forEachCell, grow, intersect, isEmpty, spanning } from '../../../grid/rect.ts';
import type { Message } from '../../../messages.ts';
import { legendValue } from '../../../pack/legend.ts';
import { imagesOf, type Symmetry } from '../../board/outlines/symmetry.ts';
import type { ColorName } from '../colors.ts';
import { isBuiltIn } from '../definitions/ids.ts';
import type { Placed } from '../definitions/piece.ts';
import { has, isGemLike, placedValues } from '../definitions/traits.ts';
import { paintPlane } from '../placing.ts';
import { isPainted, isSpawner, storedAt } from '../planes.ts';
import type { Draft, Spot } from './draft.ts';
import { findGroup, pickPattern } from './groups.ts';
import type { Use } from './patterns.ts';
import type { Element, PieceElement, TableElement } from './roles.ts';

export interface Portion {
  /** About how many cells it takes. */
  cells: number;
  /** The hit points at the centre of its group. They decrease toward the edge. */
  hits: number;
}

/** What was laid. It has a name where its pattern has one. */
export interface Laid {
  name?: Message;
}

/** Lays one sort of piece on the board as a designer would. Undefined if there is no good place for it. */
export function lay(draft: Draft, element: Element, portion: Portion): Laid | undefined {
  if (element.role === 'drops') return layDrops(draft, element, portion);
  const { role, piece } = element;
  if (role === 'fence') return layFence(draft, element, portion);
  if (role === 'cargo' && !has(piece.data, 'footprint')) return layCargo(draft, element, portion);
  const isGrouped = role === 'carpet' || role === 'block' || role === 'growth' || role === 'cover';
  if (!isGrouped) return laySingly(draft, element, portion);
  return has(piece.data, 'footprint')
    ? laySingly(draft, element, portion, role)
    : layGroup(draft, element, portion, role);
}

/** A figure of fixed gems, which gives the board colour and the player a start. */
export function layGems(draft: Draft, cells: number): boolean {
  const group = findGroup(draft, 'gems', 'cell', cells);
  for (const spot of group?.layers.flat() ?? []) draft.put({ piece: 'gem', color: checkered(draft, spot) }, spot);
  return group !== undefined;
}

/** Two colours in turn, so that no three in a line are alike. */
function checkered({ setting: { colors } }: Draft, { across, down }: Spot): ColorName {
  return colors[(across + down) % 2];
}

function layGroup(draft: Draft, element: PieceElement, { cells, hits }: Portion, use: Use): Laid | undefined {
  const { place } = element.piece.data;
  const group = findGroup(draft, use, place, cells);
  if (!group) return undefined;
  const { layers } = group;
  layers.forEach((layer, index) => {
    const strength = Math.ceil((hits * (layers.length - index)) / layers.length - 0.3);
    for (const spot of layer) {
      const isPlain = draft.hasRoom('cell', spot) && !storedAt(draft.level, 'pieces', spot.x, spot.y);
      if (place === 'over' && isPlain) draft.put({ piece: 'gem', color: checkered(draft, spot) }, spot);
      draft.put(valuesOf(draft, element, Math.max(1, strength), layers.length > 1 ? index : spot.across), spot);
    }
  });
  draft.groups.push(layers.flat());
  return { name: group.name?.(element.label) };
}

function valuesOf(
  { setting: { colors } }: Draft,
  { id, piece: { data } }: PieceElement,
  hits: number,
  shade: number,
): Placed {
  const settable = placedValues(data);
  return {
    piece: id,
    ...(settable.includes('hits') && { hits: Math.min(hits, data.hits) }),
    ...(settable.includes('color') && (isBuiltIn(id) || !isGemLike(data)) && { color: colors[shade % colors.length] }),
    ...(settable.includes('colors') && { colors: colors.slice(0, data.hitBy.colors.length) }),
  };
}

/** Each piece comes with its mirror images. With a `use` they gather in a pattern, and without one they keep apart. */
function laySingly(draft: Draft, element: PieceElement, { cells, hits }: Portion, use?: Use): Laid | undefined {
  const { data } = element.piece;
  const { random } = draft.setting;
  const size = has(data, 'footprint') ? { width: data.width, height: data.height } : { width: 1, height: 1 };
  const pattern = use && pickPattern(draft, use);
  const isFixed = !has(data, 'falls') && data.place === 'cell';
  const rankOf = pattern?.ranking(draft, random) ?? ((spot: Spot) => looseRank(draft, spot, isFixed));
  const ranks = new Map(draft.spots.map((spot) => [`${spot.x},${spot.y}`, rankOf(spot)]));
  const candidates = draft.spots.map(({ x, y }) => {
    let rank = 0;
    forEachCell({ x, y, ...size }, (x, y) => (rank += ranks.get(`${x},${y}`) ?? Infinity));
    return { area: { x, y, ...size }, rank };
  });
  const symmetry =
    pattern?.symmetry === 'mirror' || (draft.setting.symmetry === 'both' && cells < 4)
      ? 'mirror'
      : draft.setting.symmetry;
  const laid: Rect[] = [];
  const margin = use ? 0 : 1;
  for (const { area } of candidates.filter(({ rank }) => Number.isFinite(rank)).sort((a, b) => a.rank - b.rank)) {
    const images = imagesOfArea(area, draft, symmetry);
    const all = [...laid, ...images];
    const isApart = images.every((image) =>
      all.every((other) => other === image || isEmpty(intersect(grow(image, margin), other))),
    );
    const isTooMany = laid.length > 0 && all.length * size.width * size.height > cells * 1.35;
    if (isTooMany || !isApart || !images.every((image) => draft.hasRoomOn(data.place, image))) continue;
    for (const image of images) draft.put(valuesOf(draft, element, hits, laid.length > 0 ? 1 : 0), image);
    laid.push(...images);
    if (laid.length * size.width * size.height >= cells) break;
  }
  if (laid.length === 0) return undefined;
  const covered: Point[] = [];
  for (const area of laid) forEachCell(area, (x, y) => covered.push({ x, y }));
  draft.groups.push(covered);
  return {};
}

/**
 * Inside the board, and away from the groups. A piece that does not fall stays away from the top, where it would stop
 * the refills.
 */
function looseRank(draft: Draft, spot: Spot, isFixed: boolean): number {
  const isOnGroup = draft.groups.flat().some(({ x, y }) => x === spot.x && y === spot.y);
  if (isOnGroup || spot.above < (isFixed ? 2 : 1)) return Infinity;
  const isOnAxis = spot.across === spot.down || spot.across === 0 || spot.down === 0;
  return draft.setting.random.fraction() + Number(spot.depth === 0) + Number(!isOnAxis) / 2;
}

function imagesOfArea(area: Rect, { level }: Draft, symmetry: Symmetry): Rect[] {
  const corners = { width: level.width - area.width + 1, height: level.height - area.height + 1 };
  return imagesOf(area, corners, symmetry).map((corner) => ({ ...area, ...corner }));
}

/** The tops of a few long columns, as far from the middle on one side as on the other. */
function columnTops(draft: Draft, count: number): Spot[] {
  const tops = draft.spots.filter(
    (spot) => spot.above === 0 && spot.below >= draft.level.height / 2 && draft.hasRoom('cell', spot),
  );
  const chosen: Spot[] = [];
  for (const across of draft.setting.random.shuffle([...new Set(tops.map((spot) => spot.across))])) {
    const pair = tops.filter((spot) => spot.across === across);
    if (chosen.length === 0 || chosen.length + pair.length <= count) chosen.push(...pair);
  }
  return chosen;
}

function layCargo(draft: Draft, element: PieceElement, { cells, hits }: Portion): Laid | undefined {
  const tops = columnTops(draft, cells);
  for (const spot of tops) draft.put(valuesOf(draft, element, hits, 0), spot);
  layExits(draft);
  return tops.length > 0 ? {} : undefined;
}

function layDrops(draft: Draft, { id, delivers }: TableElement, { cells }: Portion): Laid | undefined {
  const tops = columnTops(draft, cells).filter(({ x, y }) => isSpawner(draft.level, x, y));
  for (const spot of tops) paintPlane(draft.edit, 'drops', cellRect(spot), legendValue(draft.edit, 'dropTables', id));
  if (delivers) layExits(draft);
  return tops.length > 0 ? {} : undefined;
}

function layExits(draft: Draft): void {
  if (isPainted(draft.level, 'exits')) return;
  for (const spot of draft.spots)
    if (spot.below === 0 && !draft.isLocked(spot)) paintPlane(draft.edit, 'exits', cellRect(spot), 1);
}

/**
 * Lays walls along the left and right of a group that does not fill its cells, or else of an empty shape. Walls that
 * can be broken may also run along its top and bottom.
 */
function layFence(draft: Draft, element: PieceElement, { cells, hits }: Portion): Laid | undefined {
  const open = draft.groups.find((group) => group.every((cell) => draft.hasRoom('cell', cell)));
  const fenced = open ?? findGroup(draft, 'block', 'cell', cells * 2)?.layers.flat() ?? [];
  const isFenced = (x: number, y: number): boolean => fenced.some((cell) => cell.x === x && cell.y === y);
  const ways = [{ side: 'right', dx: 1, dy: 0 } as const, { side: 'down', dx: 0, dy: 1 } as const];
  const canBreak = placedValues(element.piece.data).includes('hits');
  const edges = ways
    .slice(0, canBreak ? 2 : 1)
    .flatMap(({ side, dx, dy }) =>
      draft.spots
        .filter(
          ({ x, y }) =>
            isFenced(x, y) !== isFenced(x + dx, y + dy) &&
            draft.hasRoomOn('side', spanning({ x, y }, { x: x + dx, y: y + dy })),
        )
        .map((spot) => ({ spot, side })),
    );
  if (edges.length < 2 || edges.length > cells * 3) return undefined;
  for (const { spot, side } of edges) draft.put(valuesOf(draft, element, hits, 0), spot, side);
  return {};
}
