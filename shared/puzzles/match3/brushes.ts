import { spriteTile, type Tile } from '../../draw/scene.ts';
import { forEachCell } from '../../grid/rect.ts';
import { msg, type Localizable } from '../../messages.ts';
import type { Brush } from '../../pack/brush.ts';
import { definitionsOf, type PackArt, type PackContext } from '../../pack/context.ts';
import { legendValue } from '../../pack/legend.ts';
import type { Level } from '../../pack/model.ts';
import { optionalPlane } from '../../pack/plane.ts';
import { maskBrushes } from '../board/brushes.ts';
import { gemPictures, picture, pieceTile, withDropSample } from './art.ts';
import { builtInCatalogue, builtInPiece } from './catalogue.ts';
import { builtInNames } from './definitions/built-in.ts';
import { dropTableType, type DropTableDefinition } from './definitions/drop-table.ts';
import { shownParts, type PalettePart } from './definitions/palette.ts';
import type { Placed } from './definitions/piece.ts';
import { directions, turnDirection, type Direction } from './directions.ts';
import { removeCutPieces } from './footprints.ts';
import { ownBrushes } from './own-brushes.ts';
import { paintPlane } from './placing.ts';
import {
  arrowValue,
  floors,
  isFed,
  isLand,
  isPainted,
  isSpawner,
  MAX_PORTAL,
  NO_SPAWNER,
  paintedPieces,
  paintedSpecials,
  SPAWNER,
  valueAt,
  type PlaneName,
} from './planes.ts';
import type { Match3Level, Match3Settings } from './settings.ts';

type Match3Brush = Brush<Match3Settings>;
type Entry = Pick<Brush, 'id' | 'label' | 'group' | 'icon'>;

const GEMS = msg('Gems');
const OBSTACLES = msg('Obstacles');
const FLOW = msg('Flow');

const fallLabels = { down: msg('Fall down'), left: msg('Fall left'), up: msg('Fall up'), right: msg('Fall right') };
const conveyorLabels = {
  down: msg('Conveyor down'),
  left: msg('Conveyor left'),
  up: msg('Conveyor up'),
  right: msg('Conveyor right'),
};

/** The brushes that the pack shows, and any hidden ones that were used on this level. */
export function match3Brushes(level: Match3Level, art: PackArt): Match3Brush[] {
  const shown = shownParts(art);
  const painted = new Set(
    [...new Set(optionalPlane(level, 'pieces')?.cells)].map((value) => paintedPieces[value].piece),
  );
  const part = (name: PalettePart, brushes: Match3Brush[], ...planes: PlaneName[]): Match3Brush[] =>
    shown.includes(name) ||
    painted.has(name === 'specials' ? 'color-gem' : name) ||
    planes.some((plane) => isPainted(level, plane))
      ? brushes
      : [];
  const special = (id: 'row-gem' | 'column-gem' | 'bomb'): Match3Brush =>
    planeBrush(entryOf(id, builtInNames[id], GEMS, { piece: id }), 'specials', paintedSpecials.indexOf(id));
  const jelly = (id: string, label: Localizable, hits: number): Match3Brush =>
    planeBrush(entryOf(id, label, OBSTACLES, { piece: 'jelly', hits }), 'jelly', hits);
  const gems = paintedPieces.filter(({ color }) => color);
  const crates = [
    pieceBrush('crate', builtInNames.crate, OBSTACLES, { piece: 'crate', hits: 1 }),
    pieceBrush('two-hit-crate', msg('Two-hit crate'), OBSTACLES, { piece: 'crate', hits: 2 }),
    pieceBrush('three-hit-crate', msg('Three-hit crate'), OBSTACLES, { piece: 'crate', hits: 3 }),
  ];
  const colorGem = pieceBrush('colour-gem', builtInNames['color-gem'], GEMS, { piece: 'color-gem' });
  return [
    ...maskBrushes(level, art).map(keepingPiecesWhole),
    ...gems.map((gem, index) => pieceBrush(`${gem.color}-gem`, gemPictures[index].label, GEMS, gem)),
    ...part('specials', [special('row-gem'), special('column-gem'), special('bomb'), colorGem], 'specials'),
    ...part('jelly', [jelly('jelly', builtInNames.jelly, 1), jelly('double-jelly', msg('Double jelly'), 2)], 'jelly'),
    ...part('crate', crates),
    ...part(
      'lock',
      [planeBrush(entryOf('lock', builtInNames.lock, OBSTACLES, { piece: 'lock' }), 'locks', 1)],
      'locks',
    ),
    ...part('stone', [pieceBrush('stone', builtInNames.stone, OBSTACLES, { piece: 'stone' })]),
    ...part('spreader', [pieceBrush('spreader', builtInNames.spreader, OBSTACLES, { piece: 'spreader' })]),
    ...part(
      'fall',
      directions.map((way) => arrowBrush('fall', way, fallLabels[way], icon(`fall-${way}`))),
      'fall',
    ),
    ...part('conveyor', directions.map(conveyorBrush), 'conveyors'),
    ...part('spawner', [spawnerBrush], 'spawners'),
    ...definitionsOf(art, dropTableType).map((table) => tableBrush(table, art)),
    ...part('ingredient', [pieceBrush('ingredient', builtInNames.ingredient, FLOW, { piece: 'ingredient' })]),
    ...part(
      'exit',
      [planeBrush({ id: 'exit', label: msg('Exit'), group: FLOW, icon: icon('exit') }, 'exits', 1)],
      'exits',
    ),
    ...part(
      'portals',
      [portalBrush('in', msg('Portal in')), portalBrush('out', msg('Portal out'))],
      'portalsIn',
      'portalsOut',
    ),
    ...ownBrushes(level, art),
  ];
}

/** For the palette, where the picture on the board would be too thin to recognize. */
function icon(name: string): Tile {
  return spriteTile(picture(`icon-${name}`));
}

/** Blanking one cell of a large piece removes all of it. */
function keepingPiecesWhole(brush: Brush): Brush {
  return {
    ...brush,
    paint(edit, area, stroke) {
      brush.paint(edit, area, stroke);
      for (const floor of floors) removeCutPieces(edit, floor, area);
    },
    erase(edit, area) {
      brush.erase(edit, area);
      for (const floor of floors) removeCutPieces(edit, floor, area);
    },
  };
}

function planeBrush(entry: Entry, plane: PlaneName, value: number): Match3Brush {
  // Fill stops at the pack's own pieces, as it does at the built-in ones.
  const own = plane === 'pieces' ? 'cell' : plane === 'jelly' ? 'under' : plane === 'locks' ? 'over' : null;
  const ownAt = (level: Level, x: number, y: number): number => (own ? valueAt(level, own, x, y) << 8 : 0);
  return {
    ...entry,
    paint: (edit, area) => paintPlane(edit, plane, area, value),
    erase: (edit, area) => edit.fill(plane, area, 0),
    reader: (level) => (x, y) => (isLand(level, x, y) ? valueAt(level, plane, x, y) | ownAt(level, x, y) : -1),
    matches: (level, x, y) => valueAt(level, plane, x, y) === value,
  };
}

function entryOf(id: string, label: Localizable, group: Localizable, placed: Placed): Entry {
  return { id, label, group, icon: pieceTile(builtInCatalogue, builtInPiece(placed)) };
}

function pieceBrush(id: string, label: Localizable, group: Localizable, placed: Placed): Match3Brush {
  const value = paintedPieces.findIndex((other) => builtInPiece(other) === builtInPiece(placed));
  return planeBrush(entryOf(id, label, group, placed), 'pieces', value);
}

/** Under live symmetry, the mirrored stroke points the mirrored way. */
function arrowBrush(plane: 'fall' | 'conveyors', way: Direction, label: Localizable, tile: Tile): Match3Brush {
  return {
    ...planeBrush({ id: `${plane}-${way}`, label, group: FLOW, icon: tile }, plane, arrowValue(way)),
    paint: (edit, area, { mirror }) => paintPlane(edit, plane, area, arrowValue(turnDirection(way, mirror))),
  };
}

function conveyorBrush(way: Direction): Match3Brush {
  return arrowBrush('conveyors', way, conveyorLabels[way], spriteTile(picture(`conveyor-${way}`)));
}

const spawnerBrush: Match3Brush = {
  ...planeBrush({ id: 'spawner', label: msg('Spawner'), group: FLOW, icon: icon('spawner') }, 'spawners', SPAWNER),
  paint(edit, area) {
    paintPlane(edit, 'spawners', area, SPAWNER);
    edit.fill('drops', area, 0);
  },
  // Erasing also switches off the spawner that the top of a column has by default.
  erase(edit, area) {
    edit.fill('drops', area, 0);
    forEachCell(area, (x, y) => {
      edit.set('spawners', x, y, isLand(edit.level, x, y) && !isFed(edit.level, x, y) ? NO_SPAWNER : 0);
    });
  },
  reader: (level) => (x, y) => (isLand(level, x, y) ? Number(isSpawner(level, x, y)) : -1),
};

function tableBrush(table: DropTableDefinition, context: PackContext): Match3Brush {
  const entry = {
    id: table.uid,
    label: table.name,
    group: FLOW,
    icon: withDropSample(icon('spawner-table'), table, context),
  };
  return {
    ...planeBrush(entry, 'drops', 0),
    paint(edit, area) {
      paintPlane(edit, 'drops', area, legendValue(edit, 'dropTables', table.uid));
      edit.fill('spawners', area, 0);
    },
    matches: (level, x, y) => level.settings.dropTables?.[valueAt(level, 'drops', x, y) - 1] === table.uid,
  };
}

/** Each click places the lowest number that this end lacks, so ends pair up in the order that they are placed. */
function portalBrush(end: 'in' | 'out', label: Localizable): Match3Brush {
  const plane = end === 'in' ? 'portalsIn' : 'portalsOut';
  return {
    ...planeBrush({ id: `portal-${end}`, label, group: FLOW, icon: icon(`portal-${end}`) }, plane, 0),
    single: true,
    paint(edit, area) {
      forEachCell(area, (x, y) => {
        const number = valueAt(edit.level, plane, x, y) || freePortalNumber(edit.level, plane);
        if (number) paintPlane(edit, plane, { x, y, width: 1, height: 1 }, number);
      });
    },
    matches: (current, x, y) => valueAt(current, plane, x, y) > 0,
  };
}

function freePortalNumber(level: Level, plane: PlaneName): number | undefined {
  const used = new Set(optionalPlane(level, plane)?.cells);
  return Array.from({ length: MAX_PORTAL }, (_, index) => index + 1).find((number) => !used.has(number));
}
