import type { Compositor } from '../../../../shared/draw/compositor.ts';
import { spriteTile, type Sprite } from '../../../../shared/draw/scene.ts';
import type { Point, Rect, Size } from '../../../../shared/grid/grid.ts';
import { boundsOf, grow } from '../../../../shared/grid/rect.ts';
import { MARKER_LAYER } from '../../../../shared/map/level-objects.ts';
import type { ObjectFrame, ShownObject } from '../../../../shared/map/object-frame.ts';
import { isWorldType, LOCK_IMAGE, objectTypeOf } from '../../../../shared/map/object-types.ts';
import type { MapObject } from '../../../../shared/map/objects.ts';
import { objectSprite, typeSprite } from '../../../../shared/map/sprites.ts';
import { referenceOf } from '../../../../shared/map/worlds/doors.ts';
import type { PackContext } from '../../../../shared/pack/context.ts';
import { canvasOf } from '../../../art/canvas.ts';
import type { Projection } from '../../../camera/projection.ts';
import { CANVAS_FONT } from '../../../ui/canvas-font.ts';

const PLAIN_COLOR = '#c9d3e6';
export const SHADOW = '#10131cb0';
const SMALL_FILL = '#10131c70';
/** An object smaller than this on screen is only a dot. */
const DOT_PIXELS = 6;
/** One smaller than this gets a thin outline, which suits it and is several times quicker to draw. */
const SMALL_PIXELS = 24;

/** A canvas, with the transform from the scene's pixels to its own. */
export class Pen {
  /** Canvas pixels for each of the scene's. */
  readonly scale: number;
  /** One CSS pixel. */
  readonly unit = devicePixelRatio;
  /** The part of the scene that is on the canvas, with a margin of one cell. */
  readonly view: Rect;

  constructor(
    readonly canvas: CanvasRenderingContext2D,
    private readonly projection: Projection,
    readonly cell: Size,
    readonly pack: PackContext,
    readonly compositor: Compositor,
  ) {
    this.scale = projection.width / cell.width;
    this.view = this.areaAround(boundsOf(canvas.canvas));
  }

  /** The part of the scene where an object must be to show in this box of the canvas. */
  areaAround({ x, y, width, height }: Rect): Rect {
    const { projection, scale, cell } = this;
    const area = {
      x: (x - projection.x) / scale,
      y: (y - projection.y) / scale,
      width: width / scale,
      height: height / scale,
    };
    return grow(area, Math.max(cell.width, cell.height, (DOT_PIXELS * this.unit) / scale));
  }

  at({ x, y }: Point): Point {
    return { x: this.projection.x + x * this.scale, y: this.projection.y + y * this.scale };
  }

  sees({ x, y, width, height }: Rect): boolean {
    const { view } = this;
    return x <= view.x + view.width && y <= view.y + view.height && x + width >= view.x && y + height >= view.y;
  }

  trace(points: readonly Point[], closed: boolean): void {
    this.canvas.beginPath();
    for (const { x, y } of points.map((point) => this.at(point))) this.canvas.lineTo(x, y);
    if (closed) this.canvas.closePath();
  }

  /** With a dark edge, so that it shows on any ground. */
  stroke(color: string, width = 1.5): void {
    const { canvas, unit } = this;
    canvas.lineJoin = 'round';
    for (const [style, extra] of [
      [SHADOW, 2],
      [color, 0],
    ] as const) {
      canvas.strokeStyle = style;
      canvas.lineWidth = (width + extra) * unit;
      canvas.stroke();
    }
  }

  strokeThinly(color: string): void {
    this.canvas.strokeStyle = color;
    this.canvas.lineWidth = this.unit;
    this.canvas.stroke();
  }

  /** Runs `draw` in the scene's pixels, measured from the object's position and turned with it. */
  onObject({ pivot, object }: ObjectFrame, draw: () => void): void {
    const { x, y } = this.at(pivot);
    this.canvas.save();
    this.canvas.translate(x, y);
    this.canvas.scale(this.scale, this.scale);
    this.canvas.rotate((object.rotation * Math.PI) / 180);
    draw();
    this.canvas.restore();
  }
}

export function colorOf({ object, layer }: ObjectFrame, pack: PackContext): string {
  return (objectTypeOf(object, pack)?.data.color ?? layer.color ?? PLAIN_COLOR).slice(0, 7);
}

/** The scene already shows tile objects and markers, so only a preview draws them. */
export function isInScene({ object, layer }: ObjectFrame): boolean {
  return (object.shape === 'tile' || layer.id === MARKER_LAYER) && !object.hidden;
}

/** Whether an object of this size is only a dot, at so many canvas pixels for each of the scene's. */
export function isDot({ cell, unit }: Pen, { width, height }: Size, scale: number): boolean {
  return (Math.max(width, height) || cell.width) * scale < DOT_PIXELS * unit;
}

export function dotSide({ unit }: Pen): number {
  return Math.round(2 * unit);
}

function drawDot(pen: Pen, frame: ObjectFrame, { x, y }: Point): void {
  pen.canvas.fillStyle = colorOf(frame, pen.pack);
  pen.canvas.fillRect(Math.round(x), Math.round(y), dotSide(pen), dotSide(pen));
}

export function drawObject(pen: Pen, shown: ShownObject, isPreview = false): void {
  const { frame, bounds } = shown;
  const { canvas } = pen;
  const { object } = frame;
  if (!isPreview && isInScene(frame)) return;
  if (isDot(pen, bounds, pen.scale)) return drawDot(pen, frame, pen.at(bounds));
  const color = colorOf(frame, pen.pack);
  canvas.fillStyle = color;
  canvas.globalAlpha = object.hidden ? 0.4 : 1;
  const picture = object.shape === 'tile' ? undefined : typeSprite(frame, pen.pack);
  if (object.shape === 'tile') drawTileObject(pen, frame, object);
  else if (object.shape === 'text') drawText(pen, frame, object);
  else if (bounds.width + bounds.height > 0) {
    const isSmall = Math.max(bounds.width, bounds.height) * pen.scale < SMALL_PIXELS * pen.unit;
    pen.trace(shown.outline, object.shape !== 'path');
    canvas.fillStyle = isSmall ? SMALL_FILL : `${color}30`;
    if (object.shape !== 'path' && !picture) canvas.fill();
    if (isSmall) pen.strokeThinly(color);
    else pen.stroke(color);
  } else if (!picture) drawPoint(pen, frame);
  if (picture && (isPreview || object.hidden || isWorldType(object.type))) drawPicture(pen, picture);
  canvas.globalAlpha = 1;
  if (object.type === 'door' && referenceOf(object, 'key')) drawPadlock(pen, frame);
}

function drawPadlock(pen: Pen, { centre }: ObjectFrame): void {
  const side = 0.6 * Math.min(pen.cell.width, pen.cell.height);
  drawPicture(pen, {
    x: centre.x - side / 2,
    y: centre.y - side / 2,
    width: side,
    height: side,
    tile: spriteTile(LOCK_IMAGE),
    smooth: true,
  });
}

function drawPoint(pen: Pen, frame: ObjectFrame): void {
  const { x, y } = pen.at(frame.pivot);
  pen.canvas.beginPath();
  pen.canvas.arc(x, y, Math.min(6 * pen.unit, (pen.cell.width * pen.scale) / 3), 0, 2 * Math.PI);
  pen.canvas.fill();
  if (pen.cell.width * pen.scale < SMALL_PIXELS * pen.unit) pen.strokeThinly(SHADOW);
  else pen.stroke('#ffffff', 1);
}

function drawPicture(pen: Pen, sprite: Sprite): void {
  const { x, y } = pen.at(sprite);
  pen.canvas.drawImage(
    canvasOf(pen.compositor.tile(sprite.tile)),
    x,
    y,
    sprite.width * pen.scale,
    sprite.height * pen.scale,
  );
}

function drawTileObject(pen: Pen, frame: ObjectFrame, object: Extract<MapObject, { shape: 'tile' }>): void {
  const { tile, x, y, width, height, pivot = object } = objectSprite(frame.settings, object, pen.pack.tilesets);
  pen.onObject(frame, () => {
    pen.canvas.imageSmoothingEnabled = false;
    pen.canvas.drawImage(canvasOf(pen.compositor.tile(tile)), x - pivot.x, y - pivot.y, width, height);
  });
}

function drawText(
  pen: Pen,
  frame: ObjectFrame,
  { text, style, width, height }: Extract<MapObject, { shape: 'text' }>,
): void {
  const { font = 'sans-serif', size = 16, color = '#000000', across = 'left', down = 'top' } = style;
  const { canvas } = pen;
  pen.onObject(frame, () => {
    canvas.font = `${style.italic ? 'italic' : ''} ${style.bold ? 'bold' : ''} ${size}px ${JSON.stringify(font)}, sans-serif, ${CANVAS_FONT}`;
    canvas.fillStyle = color;
    canvas.textAlign = 'left';
    canvas.textBaseline = 'top';
    const widthOf = (line: string): number => canvas.measureText(line.trimEnd()).width;
    const lines = text
      .split('\n')
      .flatMap((line) => (style.wrap ? wrapped(line, (part) => widthOf(part) <= width) : line));
    const pitch = size * 1.2;
    const top = (height - lines.length * pitch) * { top: 0, center: 0.5, bottom: 1 }[down];
    lines.forEach((line, row) => {
      const [x, y] = [
        (width - widthOf(line)) * { left: 0, justify: 0, center: 0.5, right: 1 }[across],
        top + row * pitch,
      ];
      canvas.fillText(line, x, y + size * 0.1);
      if (style.underline) canvas.fillRect(x, y + size, widthOf(line), size / 16);
      if (style.strikeout) canvas.fillRect(x, y + size * 0.6, widthOf(line), size / 16);
    });
  });
}

const words = new Intl.Segmenter(undefined, { granularity: 'word' });

function wrapped(line: string, fits: (text: string) => boolean): string[] {
  const lines = [''];
  for (const { segment, isWordLike } of words.segment(line)) {
    const last = lines[lines.length - 1];
    if (isWordLike && last && !fits(last + segment)) lines.push(segment);
    else lines[lines.length - 1] += segment;
  }
  return lines;
}
