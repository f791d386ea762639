import { z } from 'zod';
import type { Point, Rect } from '../grid/grid.ts';
import { boundsOfPoints } from '../grid/rect.ts';
import { annotationFields } from '../properties.ts';
import { pointSchema } from '../schemas.ts';

// A figure is a shape at a position in pixels: an object on a map, or a collision shape on a tile.

/** The point of a tile object's picture that lies on the object's position, as fractions of its size. */
export const ALIGNMENTS = {
  topleft: { x: 0, y: 0 },
  top: { x: 0.5, y: 0 },
  topright: { x: 1, y: 0 },
  left: { x: 0, y: 0.5 },
  center: { x: 0.5, y: 0.5 },
  right: { x: 1, y: 0.5 },
  bottomleft: { x: 0, y: 1 },
  bottom: { x: 0.5, y: 1 },
  bottomright: { x: 1, y: 1 },
} as const;

export type Alignment = keyof typeof ALIGNMENTS;

export const alignmentSchema = z.enum(Object.keys(ALIGNMENTS) as Alignment[]);

export const figureFields = {
  name: z.string(),
  /** The top left of a box, the origin of `points`, or the aligned point of a tile. It turns about this point. */
  x: z.number(),
  y: z.number(),
  /** 0 for a point, a polygon and a path. */
  width: z.number(),
  height: z.number(),
  /** In degrees, clockwise. */
  rotation: z.number(),
  hidden: z.boolean().optional(),
  /** Its number in Tiled. One that has none gets the next free number when it is exported. */
  tiledId: z.int().min(1).optional(),
  ...annotationFields,
};

export const boxShapeSchema = z.enum(['point', 'rectangle', 'ellipse', 'capsule']);

/** A path is open, and a polygon is closed. */
export const lineFields = { shape: z.enum(['polygon', 'path']), points: z.array(pointSchema) };

/** In pixels from the top left of its tile. */
export const collisionShapeSchema = z.discriminatedUnion('shape', [
  z.strictObject({ shape: boxShapeSchema, ...figureFields }),
  z.strictObject({ ...lineFields, ...figureFields }),
]);

export type CollisionShape = z.infer<typeof collisionShapeSchema>;

export interface Figure extends Rect {
  shape: string;
  rotation: number;
  points?: readonly Point[];
  align?: Alignment;
}

export function rotated({ x, y }: Point, degrees: number): Point {
  if (degrees === 0) return { x, y };
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** The figure's bounding box before rotation, relative to its position. */
export function localBox({ points, width, height, align = 'topleft' }: Figure): Rect {
  if (points?.length) return boundsOfPoints(points);
  return { x: -ALIGNMENTS[align].x * width, y: -ALIGNMENTS[align].y * height, width, height };
}

/** Converts a point from the figure's own coordinates, applying its rotation and position. */
export function placed(figure: Figure, local: Point): Point {
  const { x, y } = rotated(local, figure.rotation);
  return { x: figure.x + x, y: figure.y + y };
}

export function centreOf(figure: Figure): Point {
  const { x, y, width, height } = localBox(figure);
  return placed(figure, { x: x + width / 2, y: y + height / 2 });
}

const QUARTER_STEPS = 8;

/** A figure's outline, after rotation and position. Curves become short lines. Only a path's outline is open. */
export function outlineOf(figure: Figure): Point[] {
  return localOutline(figure).map((point) => placed(figure, point));
}

/** An ellipse and a capsule are boxes with round corners. */
export function cornerRadius({ shape, width, height }: Figure): Point {
  if (shape === 'ellipse') return { x: width / 2, y: height / 2 };
  const radius = shape === 'capsule' ? Math.min(width, height) / 2 : 0;
  return { x: radius, y: radius };
}

function localOutline(figure: Figure): readonly Point[] {
  if (figure.points) return figure.points;
  if (figure.shape === 'point') return [{ x: 0, y: 0 }];
  const { x, y, width, height } = localBox(figure);
  const corners = [ALIGNMENTS.topleft, ALIGNMENTS.topright, ALIGNMENTS.bottomright, ALIGNMENTS.bottomleft];
  if (figure.shape !== 'ellipse' && figure.shape !== 'capsule') {
    return corners.map((corner) => ({ x: x + corner.x * width, y: y + corner.y * height }));
  }
  const radius = cornerRadius(figure);
  return corners.flatMap((corner, quarter) =>
    Array.from({ length: QUARTER_STEPS + 1 }, (_, step) => {
      const towards = rotated({ x: -1, y: 0 }, 90 * (quarter + step / QUARTER_STEPS));
      return {
        x: x + (corner.x ? width - radius.x : radius.x) + towards.x * radius.x,
        y: y + (corner.y ? height - radius.y : radius.y) + towards.y * radius.y,
      };
    }),
  );
}
