import { useMemo, type ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import { UNIT_CELL } from '../../shared/grid/geometry.ts';
import { isInside, type Rect } from '../../shared/grid/grid.ts';
import { cellRect, grow, unionOf } from '../../shared/grid/rect.ts';
import { regionOf } from '../../shared/grid/region.ts';
import type { Focus } from '../../shared/map/focus.ts';
import type { Level } from '../../shared/pack/model.ts';
import { mirroredMarks } from '../../shared/pack/paint.ts';
import { useArt, useCompositor } from '../art/store.ts';
import { useGeometry } from '../camera/geometry-context.ts';
import { usePreferences, useSession } from '../session/context.ts';
import { useCursor } from '../tools/driver.ts';
import { useTools } from '../tools/store.ts';
import { cellUnder, type Intent } from '../tools/tool.ts';
import { toolFor } from '../tools/tools.ts';
import { outlineOf, strokeOutline } from './outline.ts';
import { viewportOf } from './viewport.ts';
import { areaInView, centreOf } from '../camera/camera.ts';
import { SmallPixelShape } from '../camera/PixelShape.tsx';
import { drawPreview, previewSheet } from './preview.ts';
import { projectArea, projectPosition, visibleCells } from '../camera/projection.ts';

/** The preview is faint enough to tell from what is already painted. */
const PREVIEW_STRENGTH = 0.7;

interface Aim {
  intent: Intent | null;
  cell: Rect | null;
  dragging: boolean;
}

/** What the cursor is on. It changes by cells or half cells, not with every pixel that the mouse moves. */
export function useAim(level: Level, suspended: boolean): Aim {
  const session = useSession();
  const toolState = useTools((state) => state);
  const snapped = (position: number): number =>
    toolState.halfCell ? Math.floor(position * 2) / 2 : Math.floor(position);
  const pointer = useCursor(
    useShallow(({ pointer: at }) => at && { ...at, x: snapped(at.x), y: snapped(at.y), secondary: false }),
  );
  const dragging = useCursor((cursor) => cursor.dragging);
  return useMemo(() => {
    if (!pointer || suspended) return { intent: null, cell: null, dragging };
    const tool = toolFor(session, pointer);
    if (tool.ignoresCells) return { intent: null, cell: null, dragging };
    const cell = cellUnder(pointer);
    const intent =
      dragging && tool.spans
        ? null
        : (tool.intent?.(session, level, { ...pointer, shift: pointer.shift && !dragging }) ?? null);
    return { intent, cell: isInside(level, cell.x, cell.y) ? cellRect(cell) : null, dragging };
    // eslint-disable-next-line react-hooks/exhaustive-deps -- tools read their options and the brush from this store
  }, [session, level, pointer, dragging, suspended, toolState]);
}

/** The solved result of a click, faded into the scene. */
export function HoverPreview({
  level,
  aim,
  visible,
  zoom,
  steady,
  focus,
}: {
  level: Level;
  aim: Aim;
  visible: Rect;
  zoom: number;
  /** The ids of the layers that are shown without parallax. */
  steady: readonly string[];
  focus: Focus | undefined;
}): ReactNode {
  const session = useSession();
  const art = useArt();
  const compositor = useCompositor();
  const look = usePreferences((preferences) => preferences.look);
  const { intent, dragging } = aim;
  const patches = useMemo(
    () =>
      intent && !dragging
        ? drawPreview(level, intent, {
            art,
            compositor,
            look,
            visible,
            steady,
            focus,
            middle: centreOf(areaInView(viewportOf(session).camera)),
            pixelsPerCell: zoom * devicePixelRatio,
          })
        : [],
    [session, level, intent, dragging, art, compositor, look, visible, steady, focus, zoom],
  );
  return (
    <SmallPixelShape
      areas={patches.map(({ area }) => area)}
      draw={(context, projection) => {
        context.globalAlpha = PREVIEW_STRENGTH;
        for (const { area, source } of patches) {
          const { x, y, width, height } = projectArea(area, projection);
          // Taking away and then adding is a cross-fade, which also shows what a click would erase.
          context.globalCompositeOperation = 'destination-out';
          context.fillStyle = 'black';
          context.fillRect(x, y, width, height);
          context.globalCompositeOperation = 'lighter';
          context.drawImage(previewSheet, source.x, source.y, source.width, source.height, x, y, width, height);
        }
      }}
    />
  );
}

/** The outline of the brush and its mirror images, or of the cell for tools that have none. */
export function CursorOutline({ level, aim: { intent, cell } }: { level: Level; aim: Aim }): ReactNode {
  const copies =
    intent && intent.marks.length > 0
      ? mirroredMarks(level, intent.paint, intent.marks)
      : [{ mirror: 0, areas: cell ? [cell] : [] }];
  const geometry = useGeometry();
  // With one extra cell, for the shift to a vertex.
  const boxes = copies.filter(({ areas }) => areas.length > 0).map(({ areas }) => grow(unionOf(areas), 1));
  return (
    <SmallPixelShape
      areas={boxes.map((cells) => geometry.boxOf(cells, UNIT_CELL))}
      draw={(context, projection) => {
        // A vertex is shown as the half cells around it.
        if (intent?.paint.onVertices) {
          const [vertex, middle] = [0, 0.5].map((at) => projectPosition({ x: at, y: at }, projection));
          context.translate(vertex.x - middle.x, vertex.y - middle.y);
        }
        for (const { mirror, areas } of copies) {
          const region = regionOf(areas);
          context.globalAlpha = mirror ? 0.55 : 1;
          if (region)
            strokeOutline(context, outlineOf(region, visibleCells(context.canvas, projection), projection), '#ffffff');
        }
      }}
    />
  );
}
