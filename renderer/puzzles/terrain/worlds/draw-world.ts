import type { Point, Rect } from '../../../../shared/grid/grid.ts';
import { distance } from '../../../../shared/map/object-frame.ts';
import { drawLabels, type Label } from '../labels.ts';
import type { Anchor, DoorArrow } from './door-arrows.ts';

// What the world view draws over its maps, in the canvas's own pixels.

const INK = '#10131cc8';
const OPEN = '#ffffff';
const LOCKED = '#ffc94d';
const SELECTED = '#7d8bff';
const GUIDE = '#ff5fa8';
const FRAME = '#8088a070';
/** How far an arrow bows out, as a share of its length. */
const BOW = 0.18;

export function drawFrame(canvas: CanvasRenderingContext2D, { x, y, width, height }: Rect, isSelected: boolean): void {
  const line = Math.round((isSelected ? 2 : 1) * devicePixelRatio);
  canvas.lineWidth = line;
  canvas.strokeStyle = isSelected ? SELECTED : FRAME;
  canvas.strokeRect(x - line / 2, y - line / 2, width + line, height + line);
}

export function drawGuide(canvas: CanvasRenderingContext2D, { x, y, width, height }: Rect): void {
  const [line, overhang] = [Math.round(devicePixelRatio), 16 * devicePixelRatio];
  canvas.fillStyle = GUIDE;
  if (width === 0) canvas.fillRect(x - line, y - overhang, 2 * line, height + 2 * overhang);
  else canvas.fillRect(x - overhang, y - line, width + 2 * overhang, 2 * line);
}

/** Two heads for doors that lead to each other, and a broken line for one way. */
export function drawDoorArrows(
  canvas: CanvasRenderingContext2D,
  arrows: readonly DoorArrow[],
  pixelOf: (anchor: Anchor) => Point,
  drawPadlock: (at: Point) => void,
): void {
  const unit = devicePixelRatio;
  const labels: Label[] = [];
  for (const { from, to, elsewhere, isTwoWay, isLocked, isFarEndLocked } of arrows) {
    const start = pixelOf(from);
    const end = to ? pixelOf(to) : { x: start.x + 26 * unit, y: start.y - 26 * unit };
    const color = isLocked || isFarEndLocked ? LOCKED : OPEN;
    if (to || elsewhere !== undefined) drawArrow(canvas, start, end, color, isTwoWay);
    if (elsewhere !== undefined) labels.push({ text: elsewhere, under: { x: end.x, y: end.y - 22 * unit } });
    if (isLocked) drawPadlock(start);
    else drawDot(canvas, start, color);
    if (isFarEndLocked) drawPadlock(end);
    else if (to) drawDot(canvas, end, color);
  }
  drawLabels(canvas, labels);
}

function drawArrow(canvas: CanvasRenderingContext2D, start: Point, end: Point, color: string, isTwoWay: boolean): void {
  const unit = devicePixelRatio;
  const gap = 9 * unit;
  if (distance(start, end) < 3 * gap) return;
  const bend = {
    x: (start.x + end.x) / 2 + (end.y - start.y) * BOW,
    y: (start.y + end.y) / 2 - (end.x - start.x) * BOW,
  };
  const towardBend = (from: Point, by: number): Point => {
    const share = by / distance(from, bend);
    return { x: from.x + (bend.x - from.x) * share, y: from.y + (bend.y - from.y) * share };
  };
  const head = 10 * unit;
  const [first, last] = [towardBend(start, isTwoWay ? gap + head / 2 : 0), towardBend(end, gap + head / 2)];
  const line = new Path2D();
  line.moveTo(first.x, first.y);
  line.quadraticCurveTo(bend.x, bend.y, last.x, last.y);
  const heads = new Path2D();
  for (const point of isTwoWay ? [start, end] : [end]) {
    const [tip, base] = [towardBend(point, gap), towardBend(point, gap + head)];
    const aside = { x: (base.y - tip.y) / 2, y: (tip.x - base.x) / 2 };
    heads.moveTo(tip.x, tip.y);
    heads.lineTo(base.x + aside.x, base.y + aside.y);
    heads.lineTo(base.x - aside.x, base.y - aside.y);
    heads.closePath();
  }
  canvas.lineCap = canvas.lineJoin = 'round';
  for (const [style, extra] of [[INK, 3] as const, [color, 0] as const]) {
    canvas.strokeStyle = canvas.fillStyle = style;
    canvas.lineWidth = (2 + extra) * unit;
    canvas.setLineDash(isTwoWay ? [] : [6 * unit, 7 * unit]);
    canvas.stroke(line);
    canvas.setLineDash([]);
    canvas.lineWidth = (0.5 + extra) * unit;
    canvas.stroke(heads);
    canvas.fill(heads);
  }
}

function drawDot(canvas: CanvasRenderingContext2D, { x, y }: Point, color: string): void {
  canvas.beginPath();
  canvas.arc(x, y, 4 * devicePixelRatio, 0, 2 * Math.PI);
  canvas.fillStyle = color;
  canvas.strokeStyle = INK;
  canvas.lineWidth = 1.5 * devicePixelRatio;
  canvas.fill();
  canvas.stroke();
}
