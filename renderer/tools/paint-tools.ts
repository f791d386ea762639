import { Brush as BrushIcon, Circle, Eraser, PaintBucket, Slash, Square } from 'lucide-react';
import { isInside, type Point, type Rect } from '../../shared/grid/grid.ts';
import { boundsOf, cellRect, intersect } from '../../shared/grid/rect.ts';
import { regionOf, spansOf } from '../../shared/grid/region.ts';
import type { BoxShape } from '../../shared/grid/zigzag-shapes.ts';
import { STAMP_BRUSH } from '../../shared/map/editing/brushes.ts';
import { alikeCells, dabOn, lineOn, shapeOn, straightenedOn } from '../../shared/map/spread.ts';
import { msg, type Localizable } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import { applyPaint, symmetries, type Paint } from '../../shared/pack/paint.ts';
import { sumOf } from '../../shared/sum.ts';
import { cellsIn, INSTANT_EFFORT } from '../session/effort.ts';
import type { EditorSession } from '../session/session.ts';
import type { EditInput } from '../workers/level-edits.ts';
import { brushChoice, chosenBrush } from './brushes.ts';
import { toolsOf, type ToolState } from './store.ts';
import { cellUnder, type Drag, type Intent, type Pointer, type Tool } from './tool.ts';

/** Larger fills are not previewed, as finding them on every move of the mouse would lag. */
const PREVIEWED_FILL = 4096;

interface Behaviour {
  erases?: boolean;
  wholeCells?: boolean;
  /** It marks the cells that are alike, and none where those are too many to find at once. */
  spreads?: boolean;
  /** What the press marks. */
  first(options: ToolState, level: Level, paint: Paint, pointer: Pointer, previewing: boolean): Rect[];
  /** Marks that add to those before, from one sample of the pointer to the next. */
  trail?(options: ToolState, level: Level, paint: Paint, from: Point, to: Point): Rect[];
  /** Marks that replace those before. */
  shape?(options: ToolState, level: Level, paint: Paint, to: Point, regular: boolean): Rect[];
}

function paintTool(look: Pick<Tool, 'label' | 'icon' | 'shortcut' | 'hint'>, behaviour: Behaviour): Tool {
  const intend = (session: EditorSession, level: Level, pointer: Pointer, previewing: boolean): Intent | null => {
    const brush = chosenBrush(session, level);
    if (!brush) return null;
    if (brush.disabled) {
      if (!previewing) session.notify(brush.disabled);
      return null;
    }
    const options = toolsOf(session).state;
    const { symmetry, selection, halfCell } = options;
    const onVertices = halfCell && brush.onVertices !== undefined && !behaviour.wholeCells;
    const erase = behaviour.erases ?? pointer.secondary;
    if (brush.id === STAMP_BRUSH && !options.stamp && !erase) {
      if (!previewing) session.notify(msg('Choose a tile under Tiles first, or Alt+click one on the map.'));
      return null;
    }
    const paint = { brush, erase, symmetry, selection, onVertices, origin: pointUnder(pointer, onVertices) };
    return {
      paint,
      marks: isSingle(paint) ? [cellRect(paint.origin)] : behaviour.first(options, level, paint, pointer, previewing),
    };
  };
  return {
    ...look,
    spans: behaviour.shape !== undefined,
    intent: (session, level, pointer) => intend(session, level, pointer, true),
    press(session, level, pointer) {
      const intent = intend(session, level, pointer, false);
      if (!intent) return undefined;
      const { paint, marks } = intent;
      const { everywhere } = toolsOf(session).state;
      if (behaviour.spreads && marks.length === 0 && isInside(level, paint.origin.x, paint.origin.y))
        return void paintLater(session, level, paint, { everywhere });
      return startPainting(session, level, intent, behaviour);
    },
  };
}

function startPainting(session: EditorSession, level: Level, { paint, marks }: Intent, behaviour: Behaviour): Drag {
  const tools = toolsOf(session);
  const gesture = session.document.begin(labelOf(paint));
  /** A shape that is too large to paint at every move. Its outline is shown, and it is painted when it is let go. */
  let outlined: Rect[] | undefined;
  const apply = (areas: Rect[] = [], afresh: boolean): void => {
    const copies = 1 + symmetries[paint.symmetry].length;
    outlined = afresh && sumOf(areas, cellsIn) * copies > INSTANT_EFFORT ? areas : undefined;
    if (outlined || tools.state.outline)
      tools.set({ outline: outlined && regionOf(areas.map((area) => intersect(area, boundsOf(level)))) });
    gesture.apply((edit) => {
      if (afresh) edit.revert();
      if (!outlined) edit.level(level.id, (levelEdit) => applyPaint(levelEdit, paint, areas));
    });
  };
  let last = paint.origin;
  apply(marks, false);
  return {
    move(pointer) {
      const point = pointUnder(pointer, paint.onVertices);
      if (point.x === last.x && point.y === last.y) return;
      if (isSingle(paint)) apply([cellRect(point)], true);
      else if (behaviour.shape) apply(behaviour.shape(tools.state, level, paint, point, pointer.shift), true);
      else apply(behaviour.trail?.(tools.state, level, paint, last, point), false);
      last = point;
    },
    end() {
      if (outlined) {
        gesture.cancel();
        paintLater(session, level, paint, outlined);
      }
      const { scatter } = tools.state;
      // With another seed, the next stroke over the same cells adds tiles.
      tools.set({ lastPoint: last, scatter: scatter && { ...scatter, seed: scatter.seed + 1 } });
      gesture.commit();
    },
    cancel: () => gesture.cancel(),
  };
}

function labelOf({ brush, erase }: Paint): Localizable {
  return erase ? msg('Erase') : msg('Paint {brush}', { brush: brush.label });
}

function paintLater(session: EditorSession, level: Level, paint: Paint, marks: EditInput<'paint'>['marks']): void {
  const { brush, ...options } = paint;
  const input = { ...options, marks, choice: brushChoice(session, level, brush) };
  session.edits.run('paint', { label: labelOf(paint), levels: [level], input: () => input });
}

function isSingle({ brush, erase }: Paint): boolean {
  return brush.single === true && !erase;
}

function pointUnder(pointer: Point, onVertices: boolean): Point {
  return onVertices ? { x: Math.round(pointer.x), y: Math.round(pointer.y) } : cellUnder(pointer);
}

function dabAt(
  { size }: ToolState,
  level: Level,
  { brush: { footprint }, origin, erase }: Paint,
  point: Point,
): Rect[] {
  if (!footprint || erase || footprint.width * footprint.height === 1) return dabOn(level, point, size);
  // Whole stamps, side by side from where the gesture began.
  const x = origin.x + Math.floor((point.x - origin.x) / footprint.width) * footprint.width;
  const y = origin.y + Math.floor((point.y - origin.y) / footprint.height) * footprint.height;
  return [{ x, y, ...footprint }];
}

function stroke(options: ToolState, level: Level, paint: Paint, from: Point, to: Point): Rect[] {
  return lineOn(level, from, to).flatMap((point) => dabAt(options, level, paint, point));
}

const freehand: Behaviour = {
  first: (options, level, paint, { shift }) =>
    stroke(options, level, paint, (shift && options.lastPoint) || paint.origin, paint.origin),
  trail(options, level, paint, from, to) {
    const dabs = lineOn(level, from, to)
      .slice(1)
      .flatMap((point) => dabAt(options, level, paint, point));
    // Neighbouring dabs mostly overlap, so they are joined and each cell is painted once.
    const covered = paint.brush.footprint ? null : regionOf(dabs);
    return covered ? spansOf(covered) : dabs;
  },
};

function boxed(shape: BoxShape): Behaviour {
  return {
    first: (_options, _level, { origin }) => [cellRect(origin)],
    shape: ({ hollow, size }, level, { origin }, to, regular) =>
      shapeOn(level, origin, to, { shape, regular, rim: hollow ? size : undefined }),
  };
}

export const brush: Tool = paintTool(
  {
    label: msg('Brush'),
    icon: BrushIcon,
    shortcut: 'B',
    hint: msg('Right-drag erases · Shift+click draws a line · Alt+click picks'),
  },
  freehand,
);

export const eraser: Tool = paintTool(
  { label: msg('Eraser'), icon: Eraser, shortcut: 'E', hint: msg('Erases what the chosen brush paints') },
  { ...freehand, erases: true },
);

export const line: Tool = paintTool(
  { label: msg('Line'), icon: Slash, shortcut: 'L', hint: msg('Shift keeps it straight or diagonal · Esc cancels') },
  {
    first: (options, level, paint) => dabAt(options, level, paint, paint.origin),
    shape: (options, level, paint, to, regular) =>
      stroke(options, level, paint, paint.origin, regular ? straightenedOn(level, paint.origin, to) : to),
  },
);

export const rectangleTool: Tool = paintTool(
  {
    label: msg('Rectangle'),
    icon: Square,
    shortcut: 'P',
    hint: msg('Shift makes a square · P again for an ellipse · Esc cancels'),
  },
  boxed('rectangle'),
);

export const ellipseTool: Tool = paintTool(
  { label: msg('Ellipse'), icon: Circle, shortcut: 'O', hint: msg('Shift makes a circle · Esc cancels') },
  boxed('ellipse'),
);

export const fill: Tool = paintTool(
  {
    label: msg('Fill'),
    icon: PaintBucket,
    shortcut: 'F',
    hint: msg('Fills the connected cells that are alike · Right-click erases them'),
  },
  {
    wholeCells: true,
    spreads: true,
    first: ({ everywhere }, level, paint, _pointer, previewing) =>
      alikeCells(level, paint.origin, paint.brush.reader(level), {
        everywhere,
        maxCells: previewing ? PREVIEWED_FILL : INSTANT_EFFORT,
      }),
  },
);
