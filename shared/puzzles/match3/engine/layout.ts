import { boundsOf, forEachCell } from '../../../grid/rect.ts';
import type { PackContext } from '../../../pack/context.ts';
import {
  builtInCatalogue,
  BY_BESIDE,
  COLORED,
  compile,
  hasKindWith,
  HIDES,
  makePiece,
  MATCHES,
  OPEN,
  SOLID,
  SPECIAL,
  STOPS_BLASTS,
  type Catalogue,
  type PieceKind,
} from '../catalogue.ts';
import { colorNumber } from '../colors.ts';
import { isBuiltIn } from '../definitions/ids.ts';
import { findPiece } from '../definitions/lookup.ts';
import { hasBehaviour } from '../definitions/traits.ts';
import { directions } from '../directions.ts';
import { BLANK, EMPTY, formOf, GEM, LARGE, layers } from '../piece.ts';
import { piecesInPlay, piecesNamed, placementsOf, type Placement } from '../placed.ts';
import { fallAt, isLand, valueAt, type PlaneName } from '../planes.ts';
import {
  scoringOf,
  specialsOf,
  spawningColors,
  type Match3Level,
  type Match3Settings,
  type Scoring,
} from '../settings.ts';
import { cellOf, frameOf, indexOf, slotOf, type Frame } from './cells.ts';
import { compileSpawners, type Spawners } from './drops.ts';
import { traceBelts, traceFlow, type Flow, type Ground } from './flow.ts';
import { compilePatterns, type Pattern } from './patterns.ts';
import { compileGoal, type Target } from './progress.ts';
import { compileShapeFilter, type ShapeFilter } from './shape-filter.ts';

/** What stays the same through every game of a level, worked out once. It shares no cells with the level. */
export interface Layout extends Ground, Flow, Spawners, Rewards {
  settings: Match3Settings;
  context: PackContext;
  scoring: Scoring;
  catalogue: Catalogue;
  /** The kinds of piece that can be in a game, or be collected in one. */
  inPlay: PieceKind[];
  /** The level's goals, in order. */
  targets: Target[];
  /** Add a cell to get its slot on that layer. */
  under: number;
  over: number;
  /** For each slot of a large piece: all of that piece's slots, top left first. */
  footprints: Map<number, number[]>;
  /** By form: the points for a hit, or -1 for those of a gem. */
  pointsAt: Int32Array;
  exits: Uint8Array;
  belts: number[][];
  /** The colours that spawn. */
  colors: number[];
  /** The colours that spawn, each repeated as many times as its weight. */
  colorBag: number[];
  isTapped: boolean;
  // What the level's pieces can do. The engine skips the work for features that no piece has.
  hasSpawners: boolean;
  hasSides: boolean;
  hasTappedSpecials: boolean;
  hasOpenPieces: boolean;
  hasBlastStoppers: boolean;
  hasHiddenColors: boolean;
  /** Something under or over a gem is hit by a match beside it. */
  hasLayersHitBeside: boolean;
}

interface Rewards {
  /** The patterns that make specials, largest first, and those of them that are matches of their own. */
  patterns: Pattern[];
  shapes: Pattern[];
  shapeFilter: ShapeFilter;
  /** The sizes of tapped groups that make specials, largest first. */
  groups: { kind: PieceKind; size: number }[];
  smallestReward: number;
}

export function layOut(level: Match3Level, context: PackContext): Layout {
  const { settings } = level;
  const frame = frameOf(level);
  const placements = placementsOf(level, context);
  const inPlay = piecesInPlay(level, context, placements);
  const own = piecesNamed(level, inPlay).flatMap((id) => (isBuiltIn(id) ? [] : (findPiece(id, context) ?? [])));
  const catalogue = own.length > 0 ? compile(own) : builtInCatalogue;
  const kindsOf = (ids: Iterable<string>): PieceKind[] => [...ids].flatMap((id) => catalogue.byId.get(id) ?? []);
  const hasSides = own.some(({ data }) => data.place === 'side');
  const { painted, cells, footprints } = paint(level, placements, catalogue, hasSides);
  const plane = (name: PlaneName): Uint8Array => {
    const values = new Uint8Array(frame.length);
    for (const cell of cells) values[cell] = valueAt(level, name, ...cellOf(frame, cell));
    return values;
  };

  const portals = pairPortals(plane('portalsIn'), plane('portalsOut'));
  const fall = new Map(cells.map((cell) => [cell, fallAt(level, ...cellOf(frame, cell))]));
  const ground: Ground = { ...frame, cells, painted, fall, portals, solidBlanks: settings.solidBlanks };
  const { lanes, laneAt, slides, onward, depth } = traceFlow(ground);
  const { spawners, tables, drops } = compileSpawners(level, context, ground, catalogue);
  const isTapped = settings.play === 'tap';
  const { patterns, shapes, shapeFilter, groups, smallestReward } = compileRewards(
    kindsOf(specialsOf(settings)),
    frame,
    isTapped,
  );
  const conveyors = plane('conveyors');
  const arrows = cells
    .filter((cell) => conveyors[cell])
    .map((cell) => [cell, directions[conveyors[cell] - 1]] as const);
  const colors = spawningColors(settings);
  const scoring = scoringOf(settings);
  // One literal without spreads, so that every layout has the same hidden class and the engine stays fast.
  return {
    width: frame.width,
    height: frame.height,
    stride: frame.stride,
    length: frame.length,
    cells,
    painted,
    fall,
    portals,
    solidBlanks: settings.solidBlanks,
    lanes,
    laneAt,
    slides,
    onward,
    depth,
    spawners,
    tables,
    drops,
    patterns,
    shapes,
    shapeFilter,
    groups,
    smallestReward,
    settings,
    context,
    scoring,
    catalogue,
    inPlay: kindsOf(inPlay),
    targets: settings.goals.map((goal) => compileGoal(goal, catalogue, drops)),
    under: slotOf(frame, 'under', 0),
    over: slotOf(frame, 'over', 0),
    footprints,
    pointsAt: Int32Array.from(catalogue.kindAt, (index) => {
      const { points } = catalogue.kinds[index].data;
      return points === 'gem' ? -1 : points === 'obstacle' ? scoring.obstacle : points;
    }),
    exits: plane('exits'),
    belts: traceBelts(frame, new Map(arrows)),
    colors: colors.map(colorNumber),
    colorBag: colors.flatMap((name) => Array<number>(settings.weights[name]).fill(colorNumber(name))),
    isTapped,
    hasSpawners: spawners.some(Boolean),
    hasSides,
    hasTappedSpecials: own.some(({ data }) => data.special?.tap),
    hasOpenPieces: hasKindWith(catalogue, OPEN),
    hasBlastStoppers: hasKindWith(catalogue, STOPS_BLASTS),
    hasHiddenColors: catalogue.kinds.some(({ traits }) => traits & HIDES || (traits & COLORED && !(traits & MATCHES))),
    hasLayersHitBeside: hasKindWith(catalogue, BY_BESIDE, 'under') || hasKindWith(catalogue, BY_BESIDE, 'over'),
  };
}

/** A piece without behaviour is left out, and nothing lies under or over a solid one. */
function paint(
  level: Match3Level,
  placements: readonly Placement[],
  catalogue: Catalogue,
  hasSides: boolean,
): Pick<Layout, 'painted' | 'cells' | 'footprints'> {
  const frame = frameOf(level);
  const painted = new Int32Array(frame.length * (hasSides ? layers.length : layers.indexOf('right')));
  painted.fill(BLANK, 0, frame.length);
  const land: number[] = [];
  forEachCell(boundsOf(level), (x, y) => isLand(level, x, y) && land.push(indexOf(frame, x, y)));
  for (const cell of land) painted[cell] = GEM;

  const footprints = new Map<number, number[]>();
  for (const { layer, area, placed } of placements) {
    const kind = catalogue.byId.get(placed.piece);
    if (!kind || !hasBehaviour(kind.data)) continue;
    const slots: number[] = [];
    forEachCell(area, (x, y) => slots.push(slotOf(frame, layer, indexOf(frame, x, y))));
    for (const slot of slots) {
      painted[slot] = makePiece(kind, placed) | (slots.length > 1 ? LARGE : 0);
      if (slots.length > 1) footprints.set(slot, slots);
    }
  }
  const isSolid = (cell: number): boolean => (catalogue.traits[formOf(painted[cell])] & SOLID) > 0;
  for (const cell of land.filter(isSolid)) {
    for (const slot of [slotOf(frame, 'under', cell), slotOf(frame, 'over', cell)]) {
      for (const part of footprints.get(slot) ?? [slot]) painted[part] = EMPTY;
    }
  }
  return { painted, cells: land.filter((cell) => !isSolid(cell)), footprints };
}

function compileRewards(specials: readonly PieceKind[], { stride }: Frame, isTapped: boolean): Rewards {
  const patterns = isTapped ? [] : compilePatterns(specials, stride);
  const groups = (isTapped ? specials : [])
    .map((kind) => ({ kind, size: kind.traits & SPECIAL ? (kind.data.special?.group ?? 0) : 0 }))
    .filter(({ size }) => size > 0)
    .sort((a, b) => b.size - a.size);
  const smallestReward = Math.min(2 ** 20, ...[...patterns, ...groups].map(({ size }) => size));
  const shapes = patterns.filter(({ isShape }) => isShape);
  return { patterns, shapes, shapeFilter: compileShapeFilter(shapes, stride), groups, smallestReward };
}

/** A portal needs exactly one entrance and one outlet with its number. */
function pairPortals(entrances: Uint8Array, outlets: Uint8Array): Map<number, number> {
  const isSingle = (ends: Uint8Array, number: number): boolean =>
    ends.includes(number) && ends.indexOf(number) === ends.lastIndexOf(number);
  const paired = [...new Set(entrances)].filter(
    (number) => number > 0 && isSingle(entrances, number) && isSingle(outlets, number),
  );
  return new Map(paired.map((number) => [entrances.indexOf(number), outlets.indexOf(number)]));
}
