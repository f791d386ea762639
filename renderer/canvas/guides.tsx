import { useMemo, type ReactNode } from 'react';
import { middleOf } from '../../shared/grid/geometry.ts';
import type { Rect, Size } from '../../shared/grid/grid.ts';
import { FLIP_X, FLIP_Y } from '../../shared/grid/orientation.ts';
import { boundsOf, cellRect, forEachCell, intersect, isEmpty } from '../../shared/grid/rect.ts';
import { regionOf, type Region } from '../../shared/grid/region.ts';
import { symmetries } from '../../shared/pack/paint.ts';
import { useShown } from '../session/context.ts';
import { useTools } from '../tools/store.ts';
import { outlineOf, shownSpans, showsZigzag, strokeOutline, traceLine } from './outline.ts';
import { hasStraightRows } from '../camera/cells.ts';
import { PixelShape } from '../camera/PixelShape.tsx';
import { fillCells, projectPosition, traceCells, visibleCells, type Projection } from '../camera/projection.ts';

// Mid greys with alpha are visible in both themes and on any art.
const PAPER = '#8088a018';
const GRID_LINE = '#7078906a';
const EDGE = '#c4c8d6';
const FINEST_GRID = 8;

/** Shows where the level is even when nothing is painted: its extent, and a dot at each vertex. */
export function Paper({ size }: { size: Size }): ReactNode {
  return (
    <PixelShape
      draw={(context, projection) => {
        const seen = intersect(visibleCells(context.canvas, projection), boundsOf(size));
        if (isEmpty(seen)) return;
        context.fillStyle = PAPER;
        fillCells(context, seen, projection);
        if (projection.width < 16 * devicePixelRatio) return;
        const dot = Math.round(2 * devicePixelRatio);
        // Cells in a zigzag have too many vertices, so their middles get the dots.
        const onVertices = hasStraightRows(projection.geometry);
        const dotted = onVertices ? { ...seen, width: seen.width + 1, height: seen.height + 1 } : seen;
        context.fillStyle = GRID_LINE;
        forEachCell(dotted, (column, row) => {
          const cell = { x: column, y: row };
          const { x, y } = projectPosition(onVertices ? cell : middleOf(cell), projection);
          context.fillRect(x - dot / 2, y - dot / 2, dot, dot);
        });
      }}
    />
  );
}

/** For a map whose pictures reach past it, and would hide where it ends. */
export function LevelEdge({ size }: { size: Size }): ReactNode {
  return (
    <PixelShape
      draw={(context, projection) => {
        const edge = new Path2D();
        traceCells(edge, boundsOf(size), projection);
        strokeOutline(context, edge, EDGE);
      }}
    />
  );
}

/** Zoomed out, it keeps every second, fourth or eighth line. Lines that zigzag are left out then. */
export function GridLines({ size }: { size: Size }): ReactNode {
  return (
    <PixelShape
      draw={(context, projection) => {
        const seen = intersect(visibleCells(context.canvas, projection), boundsOf(size));
        if (isEmpty(seen)) return;
        context.lineWidth = 1;
        context.strokeStyle = context.fillStyle = GRID_LINE;
        if (hasStraightRows(projection.geometry)) strokeStraightGrid(context, seen, projection);
        else if (showsZigzag(projection)) strokeEachCell(context, seen, projection);
      }}
    />
  );
}

function strokeStraightGrid(context: CanvasRenderingContext2D, cells: Rect, projection: Projection): void {
  const step = 2 ** Math.max(0, Math.ceil(Math.log2((FINEST_GRID * devicePixelRatio) / projection.width)));
  const line = (edge: Rect): void => {
    const from = projectPosition(edge, projection);
    const to = projectPosition({ x: edge.x + edge.width, y: edge.y + edge.height }, projection);
    // A thin rectangle is sharper and quicker than a stroke, but it cannot slant.
    if (from.x === to.x || from.y === to.y)
      return context.fillRect(from.x, from.y, to.x - from.x || 1, to.y - from.y || 1);
    context.beginPath();
    traceLine(context, edge, projection);
    context.stroke();
  };
  for (let x = Math.ceil(cells.x / step) * step; x <= cells.x + cells.width; x += step) line({ ...cells, x, width: 0 });
  for (let y = Math.ceil(cells.y / step) * step; y <= cells.y + cells.height; y += step)
    line({ ...cells, y, height: 0 });
}

function strokeEachCell(context: CanvasRenderingContext2D, cells: Rect, projection: Projection): void {
  context.beginPath();
  forEachCell(cells, (x, y) => traceCells(context, cellRect({ x, y }), projection));
  context.stroke();
}

/** The axes of live symmetry, or a small cross at the middle of a half turn. */
export function SymmetryAxes({ size: { width, height } }: { size: Size }): ReactNode {
  const mirrors: readonly number[] = symmetries[useTools(({ symmetry }) => symmetry)];
  if (mirrors.length === 0) return null;
  const down = mirrors.includes(FLIP_X) ? height + 1 : 0.4;
  const across = mirrors.includes(FLIP_Y) ? width + 1 : 0.4;
  const axes = [
    { x: width / 2, y: (height - down) / 2, width: 0, height: down },
    { x: (width - across) / 2, y: height / 2, width: across, height: 0 },
  ];
  return (
    <PixelShape
      draw={(context, projection) => {
        const path = new Path2D();
        for (const axis of axes) traceLine(path, axis, projection);
        strokeOutline(context, path, '#7fe3ff');
      }}
    />
  );
}

export function SelectionOutline(): ReactNode {
  return (
    <RegionOutline
      region={useTools(({ outline, selection }) => outline ?? selection)}
      color="#c3c9ff"
      tint="#6b78ff40"
    />
  );
}

/** The cells of the problem that was clicked. */
export function Highlight(): ReactNode {
  const cells = useShown(({ highlight }) => highlight);
  const region = useMemo(() => regionOf(cells.map(([x, y]) => cellRect({ x, y }))), [cells]);
  return <RegionOutline region={region} color="#ff5a5f" tint="#ff303845" />;
}

function RegionOutline({ region, color, tint }: { region: Region | null; color: string; tint: string }): ReactNode {
  if (!region) return null;
  return (
    <PixelShape
      draw={(context, projection) => {
        const visible = visibleCells(context.canvas, projection);
        context.fillStyle = tint;
        for (const span of shownSpans(region, visible, projection)) fillCells(context, span, projection);
        strokeOutline(context, outlineOf(region, visible, projection), color, 2);
      }}
    />
  );
}
