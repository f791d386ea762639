import { spriteTile, type Tile } from '../../draw/scene.ts';
import type { Rect } from '../../grid/grid.ts';
import { forEachCell } from '../../grid/rect.ts';
import type { Brush } from '../../pack/brush.ts';
import type { PackArt } from '../../pack/context.ts';
import type { LevelEdit } from '../../pack/level-edit.ts';
import type { Level } from '../../pack/model.ts';
import { optionalPlane } from '../../pack/plane.ts';
import { maskBrushes } from '../board/brushes.ts';
import { MASK } from '../board/mask.ts';
import { fittingIcon, gemPictures, jellyPicture, lockPicture, pieceTile } from './art.ts';
import {
  BLANK,
  BOMB,
  COLOR_GEM,
  COLUMN_GEM,
  crate,
  GEM,
  INGREDIENT,
  ROW_GEM,
  SPREADER,
  STONE,
  type Piece,
} from './piece.ts';
import {
  canHold,
  isSpawner,
  isTopLand,
  MAX_PORTAL,
  NO_SPAWNER,
  paintedPieces,
  paintedSpecials,
  pieceAt,
  SPAWNER,
  valueAt,
  type PlaneName,
} from './planes.ts';
import type { Match3Level } from './settings.ts';

type Entry = Pick<Brush, 'id' | 'label' | 'group' | 'icon'>;

const attachments: readonly PlaneName[] = [
  'specials',
  'locks',
  'jelly',
  'spawners',
  'exits',
  'portalsIn',
  'portalsOut',
];

export function match3Brushes(level: Match3Level, art: PackArt): Brush[] {
  const obstacle = (id: string, label: string, icon: Tile): Entry => ({ id, label, group: 'Obstacles', icon });
  return [
    ...maskBrushes(level, art),
    ...gemPictures.map(({ label }, index) => pieceBrush('Gems', label, GEM | (index + 1))),
    specialBrush('Row gem', ROW_GEM),
    specialBrush('Column gem', COLUMN_GEM),
    specialBrush('Bomb', BOMB),
    pieceBrush('Gems', 'Colour gem', COLOR_GEM),
    planeBrush(obstacle('jelly', 'Jelly', spriteTile(jellyPicture(1))), 'jelly', 1),
    planeBrush(obstacle('double-jelly', 'Double jelly', spriteTile(jellyPicture(2))), 'jelly', 2),
    pieceBrush('Obstacles', 'Crate', crate(1)),
    pieceBrush('Obstacles', 'Two-hit crate', crate(2)),
    pieceBrush('Obstacles', 'Three-hit crate', crate(3)),
    planeBrush(obstacle('lock', 'Lock', spriteTile(lockPicture)), 'locks', 1),
    pieceBrush('Obstacles', 'Stone', STONE),
    pieceBrush('Obstacles', 'Spreader', SPREADER),
    spawnerBrush,
    pieceBrush('Flow', 'Ingredient', INGREDIENT),
    planeBrush({ id: 'exit', label: 'Exit', group: 'Flow', icon: fittingIcon('exit') }, 'exits', 1),
    portalBrush('in', 'portalsIn'),
    portalBrush('out', 'portalsOut'),
  ];
}

/** Paints one value, with land under it. What is painted last wins over what cannot share its cell. */
function put(edit: LevelEdit, area: Rect, plane: PlaneName, value: number): void {
  edit.fill(MASK, area, 1);
  edit.fill(plane, area, value);
  forEachCell(area, (x, y) => {
    if (!canHold(pieceAt(edit.level, x, y), plane)) edit.set('pieces', x, y, 0);
    for (const other of attachments) {
      if (!canHold(pieceAt(edit.level, x, y), other)) edit.set(other, x, y, 0);
    }
  });
}

function planeBrush(entry: Entry, plane: PlaneName, value: number): Brush {
  return {
    ...entry,
    paint: (edit, area) => put(edit, area, plane, value),
    erase: (edit, area) => edit.fill(plane, area, 0),
    reader: (level) => (x, y) => (pieceAt(level, x, y) === BLANK ? -1 : valueAt(level, plane, x, y)),
    matches: (level, x, y) => valueAt(level, plane, x, y) === value,
  };
}

function pieceEntry(group: string, label: string, piece: Piece): Entry {
  return { id: label.toLowerCase().replaceAll(' ', '-'), label, group, icon: pieceTile(piece) };
}

function pieceBrush(group: string, label: string, piece: Piece): Brush {
  return planeBrush(pieceEntry(group, label, piece), 'pieces', paintedPieces.indexOf(piece));
}

function specialBrush(label: string, type: Piece): Brush {
  return planeBrush(pieceEntry('Gems', label, type), 'specials', paintedSpecials.indexOf(type));
}

const spawnerBrush: Brush = {
  ...planeBrush({ id: 'spawner', label: 'Spawner', group: 'Flow', icon: fittingIcon('spawner') }, 'spawners', SPAWNER),
  // Erasing also switches off the spawner that the top of a column has by default.
  erase(edit, area) {
    forEachCell(area, (x, y) => edit.set('spawners', x, y, isTopLand(edit.level, x, y) ? NO_SPAWNER : 0));
  },
  reader: (level) => (x, y) => (pieceAt(level, x, y) === BLANK ? -1 : Number(isSpawner(level, x, y))),
};

/** Each click places the lowest number that this end lacks, so ends pair up in the order that they are placed. */
function portalBrush(end: 'in' | 'out', plane: PlaneName): Brush {
  const entry = {
    id: `portal-${end}`,
    label: `Portal ${end}`,
    group: 'Flow',
    icon: fittingIcon(`portal-${end}`),
  };
  return {
    ...planeBrush(entry, plane, 0),
    single: true,
    paint(edit, area) {
      forEachCell(area, (x, y) => {
        const number = valueAt(edit.level, plane, x, y) || freePortalNumber(edit.level, plane);
        if (number) put(edit, { x, y, width: 1, height: 1 }, plane, number);
      });
    },
    matches: (current, x, y) => valueAt(current, plane, x, y) > 0,
  };
}

function freePortalNumber(level: Level, plane: PlaneName): number | undefined {
  const used = new Set(optionalPlane(level, plane)?.cells);
  return Array.from({ length: MAX_PORTAL }, (_, index) => index + 1).find((number) => !used.has(number));
}
