import { useMemo, type ReactNode } from 'react';
import type { Rect, Size } from '../../shared/grid/grid.ts';
import { FLIP_X, FLIP_Y } from '../../shared/grid/orientation.ts';
import { boundsOf, cellRect, intersect } from '../../shared/grid/rect.ts';
import { regionOf, spansOf, type Region } from '../../shared/grid/region.ts';
import { symmetries } from '../../shared/pack/paint.ts';
import { useShown } from '../session/context.ts';
import { useTools } from '../tools/store.ts';
import { outlineOf, strokeOutline, traceLine } from './outline.ts';
import { PixelShape } from '../camera/PixelShape.tsx';
import { fillCells, projectPosition, visibleCells } from '../camera/projection.ts';

// Mid greys with alpha read on both themes and on any art.
const PAPER = '#8088a018';
const GRID_LINE = '#7078906a';
const FINEST_GRID = 8;

/** Shows where the level is even when nothing is painted: its extent, and a dot at each vertex. */
export function Paper({ size }: { size: Size }): ReactNode {
  return (
    <PixelShape
      draw={(context, projection) => {
        context.fillStyle = PAPER;
        fillCells(context, boundsOf(size), projection);
        if (projection.width < 16 * devicePixelRatio) return;
        const seen = intersect(visibleCells(context.canvas, projection), boundsOf(size));
        const dot = Math.round(2 * devicePixelRatio);
        context.fillStyle = GRID_LINE;
        for (let row = seen.y; row <= seen.y + seen.height; row++) {
          for (let column = seen.x; column <= seen.x + seen.width; column++) {
            const vertex = projectPosition({ x: column, y: row }, projection);
            context.fillRect(vertex.x - dot / 2, vertex.y - dot / 2, dot, dot);
          }
        }
      }}
    />
  );
}

/** Zoomed out, it keeps every second, fourth or eighth line. */
export function GridLines({ size }: { size: Size }): ReactNode {
  return (
    <PixelShape
      draw={(context, projection) => {
        const step = 2 ** Math.max(0, Math.ceil(Math.log2((FINEST_GRID * devicePixelRatio) / projection.width)));
        const seen = intersect(visibleCells(context.canvas, projection), boundsOf(size));
        const line = (edge: Rect): void => {
          context.beginPath();
          traceLine(context, edge, projection);
          context.stroke();
        };
        // A line through the middles of pixels stays sharp.
        context.translate(0.5, 0.5);
        context.lineWidth = 1;
        context.strokeStyle = GRID_LINE;
        for (let x = Math.ceil(seen.x / step) * step; x <= seen.x + seen.width; x += step)
          line({ ...seen, x, width: 0 });
        for (let y = Math.ceil(seen.y / step) * step; y <= seen.y + seen.height; y += step)
          line({ ...seen, y, height: 0 });
      }}
    />
  );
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
  return <RegionOutline region={useTools(({ selection }) => selection)} color="#c3c9ff" tint="#6b78ff40" />;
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
        for (const span of spansOf(region, visible)) fillCells(context, span, projection);
        strokeOutline(context, outlineOf(region, visible, projection), color, 2);
      }}
    />
  );
}
