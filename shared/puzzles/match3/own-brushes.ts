import { deepEqual } from 'fast-equals';
import type { Point, Rect, Size } from '../../grid/grid.ts';
import { FLIP_X, FLIP_Y } from '../../grid/orientation.ts';
import { boundsOf, forEachCell, intersect } from '../../grid/rect.ts';
import { memoize } from '../../memoize.ts';
import { msg, type Localizable } from '../../messages.ts';
import type { Brush, Stroke } from '../../pack/brush.ts';
import { contextOf, definitionsOf, type PackContext } from '../../pack/context.ts';
import type { Level } from '../../pack/model.ts';
import { placedTile } from './art.ts';
import type { ColorName } from './colors.ts';
import { pieceType, type PieceDefinition, type Placed } from './definitions/piece.ts';
import { has, hasColor, isGemLike } from './definitions/traits.ts';
import { directions, turnDirection } from './directions.ts';
import { footprintAt } from './footprints.ts';
import { colorLabels } from './pictures.ts';
import type { Layer } from './piece.ts';
import { ownValueAt } from './placed.ts';
import { clearOwn, place, setSides } from './placing.ts';
import { isLand, joinPlanes, storedAt, valueAt, type Floor } from './planes.ts';
import { spawningColors, type Match3Level, type Match3Settings } from './settings.ts';

type Match3Brush = Brush<Match3Settings>;

const builtInPlane = { under: 'jelly', cell: 'pieces', over: 'locks' } as const;

/** By the colours that they were made for. Every move of the pointer asks for them, and a pack may have thousands. */
const knownBrushes = memoize<PackContext, Map<string, readonly Match3Brush[]>>(() => new Map());

/** One brush for each of the pack's pieces. One that a single colour breaks has a brush for each of the level's colours. */
export function ownBrushes(level: Match3Level, context: PackContext): readonly Match3Brush[] {
  const [known, colors] = [knownBrushes(contextOf(context)), spawningColors(level.settings)];
  const brushes = known.get(colors.join()) ?? brushesWith(colors, contextOf(context));
  known.set(colors.join(), brushes);
  return brushes;
}

function brushesWith(colors: readonly ColorName[], context: PackContext): Match3Brush[] {
  return definitionsOf(context, pieceType).flatMap((definition) => {
    const { uid, name, data } = definition;
    const variants = hasColor(data) && !isGemLike(data) ? colors : [];
    const brushes = (id: string, label: Localizable, placed: Placed): Match3Brush[] => {
      if (data.place === 'collectable') return [];
      if (data.place !== 'side') return [floorBrush({ id, label, placed, definition }, data.place, context)];
      return [
        sideBrush(
          { id: `${id}-right`, label: msg('{piece}, on the right', { piece: label }), placed, definition },
          'right',
          context,
        ),
        sideBrush(
          { id: `${id}-bottom`, label: msg('{piece}, below', { piece: label }), placed, definition },
          'bottom',
          context,
        ),
      ];
    };
    return [
      ...(variants.length === 0 || data.color === null ? brushes(uid, name, { piece: uid }) : []),
      ...variants.flatMap((color) =>
        brushes(`${uid}-${color}`, msg('{piece} ({color})', { piece: name, color: colorLabels[color] }), {
          piece: uid,
          color,
        }),
      ),
    ];
  });
}

interface Choice {
  id: string;
  label: Localizable;
  placed: Placed;
  definition: PieceDefinition;
}

function paletteEntry(
  { id, label, placed, definition }: Choice,
  layer: Layer,
): Omit<Match3Brush, 'paint' | 'erase' | 'reader'> {
  return {
    id,
    label,
    group: msg('Pieces'),
    icon: placedTile(definition.data, placed, undefined, layer === 'bottom'),
    matches(level, x, y) {
      const there = level.settings.placed?.[ownValueAt(level, layer, x, y) - 1];
      return (
        there?.piece === placed.piece && (!placed.color || (there.color ?? definition.data.color) === placed.color)
      );
    },
  };
}

function floorBrush(choice: Choice, floor: Floor, context: PackContext): Match3Brush {
  const { data } = choice.definition;
  const footprint = has(data, 'footprint') ? { width: data.width, height: data.height } : undefined;
  return {
    ...paletteEntry(choice, floor),
    footprint,
    paint(edit, area, stroke) {
      if (!footprint) return place(edit, context, choice.placed, area);
      for (const spot of spotsIn(area, footprint, stroke)) {
        if (hasRoom(edit.level, floor, spot)) place(edit, context, choice.placed, spot);
      }
    },
    erase: (edit, area) => clearOwn(edit, floor, area),
    reader: (level) => (x, y) =>
      isLand(level, x, y) ? valueAt(level, builtInPlane[floor], x, y) | (ownValueAt(level, floor, x, y) << 8) : -1,
  };
}

function sideBrush(choice: Choice, layer: 'right' | 'bottom', context: PackContext): Match3Brush {
  const side = layer === 'right' ? 'right' : 'down';
  return {
    ...paletteEntry(choice, layer),
    paint: (edit, area, { mirror }) => place(edit, context, choice.placed, area, turnDirection(side, mirror)),
    erase(edit, area) {
      const sameWay = directions.filter((each) => directions.indexOf(each) % 2 === directions.indexOf(side) % 2);
      for (const each of sameWay) setSides(edit, area, each, 0);
    },
    reader: (level) => (x, y) => (isLand(level, x, y) ? ownValueAt(level, layer, x, y) : -1),
  };
}

/** Large pieces lie side by side from where the gesture began. Each that starts in the area is painted whole. */
function spotsIn(area: Rect, size: Size, { origin, mirror }: Stroke): Rect[] {
  const corner: Point = { x: mirror & FLIP_X ? size.width - 1 : 0, y: mirror & FLIP_Y ? size.height - 1 : 0 };
  const spots: Rect[] = [];
  forEachCell(area, (x, y) => {
    const isStart = (x - origin.x) % size.width === 0 && (y - origin.y) % size.height === 0;
    if (isStart) spots.push({ x: x - corner.x, y: y - corner.y, ...size });
  });
  return spots;
}

/** It has to be inside the level, and to cut no other large piece. */
export function hasRoom(level: Level, floor: Floor, spot: Rect): boolean {
  let isClear = deepEqual(intersect(spot, boundsOf(level)), spot);
  forEachCell(spot, (x, y) => {
    isClear &&= !storedAt(level, joinPlanes[floor], x, y) || deepEqual(footprintAt(level, floor, x, y) ?? spot, spot);
  });
  return isClear;
}
