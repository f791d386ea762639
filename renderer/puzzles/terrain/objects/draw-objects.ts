import { findSheet, sheetTile } from '../../../../shared/autotile/sheet-tiles.ts';
import { tileRef } from '../../../../shared/autotile/tile-ref.ts';
import type { Compositor } from '../../../../shared/draw/compositor.ts';
import { spriteTile, type Tile } from '../../../../shared/draw/scene.ts';
import type { Point, Rect, Size } from '../../../../shared/grid/grid.ts';
import { MARKER_LAYER } from '../../../../shared/map/level-objects.ts';
import type { ObjectFrame, ShownObject } from '../../../../shared/map/object-frame.ts';
import { objectTypeOf, type ObjectTypeData } from '../../../../shared/map/object-types.ts';
import type { MapObject } from '../../../../shared/map/objects.ts';
import { objectSprite } from '../../../../shared/map/sprites.ts';
import { MISSING_TILE } from '../../../../shared/map/tile-look.ts';
import type { PackContext } from '../../../../shared/pack/context.ts';
import { canvasOf } from '../../../art/canvas.ts';
import type { Projection } from '../../../camera/projection.ts';

const PLAIN_COLOR = '#c9d3e6';
export const SHADOW = '#10131cb0';
/** An object smaller than this on screen is only a dot. */
const DOT_PIXELS = 6;
const LARGEST_PICTURE = 256;

/** A canvas, with the way from the scene's pixels to its own. */
export class Pen {
  /** Canvas pixels for each of the scene's. */
  readonly scale: number;
  /** One CSS pixel. */
  readonly unit = devicePixelRatio;
  /** The part of the scene that is on the canvas, with a cell to spare. */
  private readonly view: Rect;

  constructor(
    readonly canvas: CanvasRenderingContext2D,
    private readonly projection: Projection,
    readonly cell: Size,
    readonly pack: PackContext,
    readonly compositor: Compositor,
  ) {
    const scale = (this.scale = projection.width / cell.width);
    this.view = {
      x: -projection.x / scale - cell.width,
      y: -projection.y / scale - cell.height,
      width: canvas.canvas.width / scale + 2 * cell.width,
      height: canvas.canvas.height / scale + 2 * cell.height,
    };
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

export function pictureOf({ picture }: ObjectTypeData, { tilesets }: PackContext): Tile | undefined {
  if (!picture || 'image' in picture) return picture && spriteTile(picture.image);
  const sheet = findSheet(tilesets, picture.tileset);
  return sheet ? sheetTile(sheet, tileRef(picture.column, picture.row)) : MISSING_TILE;
}

/** The scene already shows tile objects and markers, so only a preview draws their pictures. */
export function drawObject(pen: Pen, { frame, outline, bounds }: ShownObject, isPreview = false): void {
  const { canvas, scale, unit, cell } = pen;
  const { object } = frame;
  if (!isPreview && (object.shape === 'tile' || frame.layer.id === MARKER_LAYER) && !object.hidden) return;
  const color = colorOf(frame, pen.pack);
  const extent = Math.max(bounds.width, bounds.height) || cell.width;
  canvas.fillStyle = color;
  if (extent * scale < DOT_PIXELS * unit) {
    const { x, y } = pen.at(bounds);
    return canvas.fillRect(Math.round(x), Math.round(y), 2 * unit, 2 * unit);
  }
  canvas.globalAlpha = object.hidden ? 0.4 : 1;
  const type = objectTypeOf(object, pen.pack);
  const picture = type && pictureOf(type.data, pen.pack);
  if (object.shape === 'tile') drawTileObject(pen, frame, object);
  else if (object.shape === 'text') drawText(pen, frame, object);
  else if (object.shape === 'point') drawPoint(pen, frame, picture);
  else {
    pen.trace(outline, object.shape !== 'path');
    canvas.fillStyle = `${color}30`;
    if (object.shape !== 'path') canvas.fill();
    pen.stroke(color);
    if (picture) drawPicture(pen, picture, 'points' in object ? around(outline[0] ?? frame.pivot, cell) : bounds);
  }
  canvas.globalAlpha = 1;
}

function around({ x, y }: Point, cell: Size): Rect {
  const side = Math.min(cell.width, cell.height);
  return { x: x - side / 2, y: y - side / 2, width: side, height: side };
}

function drawPoint(pen: Pen, frame: ObjectFrame, picture: Tile | undefined): void {
  if (picture) return drawPicture(pen, picture, around(frame.pivot, pen.cell));
  const { x, y } = pen.at(frame.pivot);
  pen.canvas.beginPath();
  pen.canvas.arc(x, y, Math.min(6 * pen.unit, (pen.cell.width * pen.scale) / 3), 0, 2 * Math.PI);
  pen.canvas.fill();
  pen.stroke('#ffffff', 1);
}

/** As large as fits in the box, in its middle. */
function drawPicture(pen: Pen, tile: Tile, box: Rect): void {
  const fit = Math.min(box.width / tile.width, box.height / tile.height) * pen.scale;
  const [width, height] = [tile.width * fit, tile.height * fit];
  const { x, y } = pen.at({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
  // In powers of two, so that zooming does not fill the cache.
  const detail = Math.min(2 ** Math.ceil(Math.log2(fit)), LARGEST_PICTURE / Math.max(tile.width, tile.height));
  const size = { width: Math.ceil(tile.width * detail), height: Math.ceil(tile.height * detail) };
  if (fit > 0)
    pen.canvas.drawImage(canvasOf(pen.compositor.tile(tile, size)), x - width / 2, y - height / 2, width, height);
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
    canvas.font = `${style.italic ? 'italic' : ''} ${style.bold ? 'bold' : ''} ${size}px ${JSON.stringify(font)}, sans-serif`;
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
