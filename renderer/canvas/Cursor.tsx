import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { useErrorBoundary } from 'react-error-boundary';
import { Group } from 'react-konva';
import { UNIT_CELL, type Geometry } from '../../shared/grid/geometry.ts';
import type { Point, Rect } from '../../shared/grid/grid.ts';
import { grow, unionOf } from '../../shared/grid/rect.ts';
import { regionOf } from '../../shared/grid/region.ts';
import type { Focus } from '../../shared/map/focus.ts';
import { mirroredMarks } from '../../shared/pack/paint.ts';
import { useArt, useCompositor } from '../art/store.ts';
import { areaInView, centreOf } from '../camera/camera.ts';
import { useGeometry } from '../camera/geometry-context.ts';
import { SmallPixelShape, type ShowDrawing, type SmallDrawing } from '../camera/PixelShape.tsx';
import { projectArea, projectPosition, visibleCells } from '../camera/projection.ts';
import { usePreferences, useSession } from '../session/context.ts';
import { followAim, type Aim } from './aim.ts';
import { outlineOf, strokeOutline } from './outline.ts';
import { drawPreview, previewSheet, type Patch } from './preview.ts';
import { viewportOf } from './viewport.ts';

/** The preview is faint enough to tell from what is already painted. */
const PREVIEW_STRENGTH = 0.7;

interface CursorProps {
  levelId: string;
  visible: Rect;
  zoom: number;
  /** The ids of the layers that are shown without parallax. */
  steady: readonly string[];
  focus: Focus | undefined;
  suspended: boolean;
  /** How far the layer that is being painted lies from the level's cells. */
  shift: Point;
  /** They go over the preview and under the outline. */
  children: ReactNode;
}

/** What a click would paint, and the outline of the brush. It follows the pointer without rendering again. */
export function Cursor({ levelId, visible, zoom, steady, focus, suspended, shift, children }: CursorProps): ReactNode {
  const session = useSession();
  const art = useArt();
  const compositor = useCompositor();
  const geometry = useGeometry();
  const look = usePreferences((preferences) => preferences.look);
  const { showBoundary } = useErrorBoundary();
  const showPreview = useRef<ShowDrawing>(null);
  const showOutline = useRef<ShowDrawing>(null);
  useLayoutEffect(() => {
    const patchesFor = ({ level, intent, dragging }: Aim): Patch[] => {
      if (!intent || dragging) return [];
      const middle = centreOf(areaInView(viewportOf(session).camera));
      const pixelsPerCell = zoom * devicePixelRatio;
      return drawPreview(level, intent, { art, compositor, look, visible, steady, focus, middle, pixelsPerCell });
    };
    const show = (aim: Aim | null): void => {
      try {
        showPreview.current?.(aim && fadedIn(patchesFor(aim)));
        showOutline.current?.(aim && brushOutline(aim, geometry));
      } catch (error) {
        showBoundary(error);
      }
    };
    return suspended ? show(null) : followAim(session, levelId, show);
  }, [session, levelId, suspended, art, compositor, geometry, look, visible, steady, focus, zoom, showBoundary]);
  return (
    <>
      <SmallPixelShape ref={showPreview} />
      {children}
      <Group {...shift}>
        <SmallPixelShape ref={showOutline} />
      </Group>
    </>
  );
}

/** The solved result of a click, faded into the scene. */
function fadedIn(patches: readonly Patch[]): SmallDrawing {
  return {
    areas: patches.map(({ area }) => area),
    draw(context, projection) {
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
    },
  };
}

/** The outline of the brush and its mirror images, or of the cell for tools that have none. */
function brushOutline({ level, intent, cell }: Aim, geometry: Geometry): SmallDrawing {
  const copies =
    intent && intent.marks.length > 0
      ? mirroredMarks(level, intent.paint, intent.marks)
      : [{ mirror: 0, areas: cell ? [cell] : [] }];
  // With one extra cell, for the shift to a vertex.
  const boxes = copies.filter(({ areas }) => areas.length > 0).map(({ areas }) => grow(unionOf(areas), 1));
  return {
    areas: boxes.map((cells) => geometry.boxOf(cells, UNIT_CELL)),
    draw(context, projection) {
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
    },
  };
}
