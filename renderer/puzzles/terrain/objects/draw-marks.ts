import type { Point, Rect } from '../../../../shared/grid/grid.ts';
import { boundsOfPoints, cornersOf } from '../../../../shared/grid/rect.ts';
import { distance, type ObjectFrame } from '../../../../shared/map/object-frame.ts';
import { handlesOf } from '../../../tools/objects/handles.ts';
import { SHADOW, type Pen } from './draw-objects.ts';

// What is drawn over objects: arrows and the selection.

const SELECTED = '#7d8bff';

/** It stops short of both ends, so that it does not cover the objects there. */
export function drawArrow(pen: Pen, from: Point, to: Point, color: string, dashed = false): void {
  const { canvas, unit } = pen;
  const length = distance(from, to) * pen.scale;
  if (length < 12 * unit || !pen.sees(boundsOfPoints([from, to]))) return;
  const gap = Math.min(length / 5, (pen.cell.height * pen.scale) / 3);
  const { x, y } = pen.at(from);
  canvas.save();
  canvas.translate(x, y);
  canvas.rotate(Math.atan2(to.y - from.y, to.x - from.x));
  const tip = dashed ? length : length - gap;
  canvas.beginPath();
  canvas.moveTo(gap, 0);
  canvas.lineTo(tip - 4 * unit, 0);
  if (dashed) canvas.setLineDash([5 * unit, 5 * unit]);
  pen.stroke(color);
  canvas.setLineDash([]);
  canvas.beginPath();
  for (const [along, aside] of [
    [0, 0],
    [-9, -4],
    [-9, 4],
  ])
    canvas.lineTo(tip + along * unit, aside * unit);
  canvas.closePath();
  pen.stroke(color, 1);
  canvas.fillStyle = color;
  canvas.fill();
  canvas.restore();
}

export function drawSelection(pen: Pen, frames: readonly ObjectFrame[], withHandles: boolean): void {
  const { canvas, unit, cell } = pen;
  for (const frame of frames) {
    if (frame.object.shape === 'point' || frame.box.width + frame.box.height === 0) {
      const { x, y } = pen.at(frame.pivot);
      canvas.beginPath();
      canvas.arc(x, y, Math.max(6 * unit, Math.min(cell.width, cell.height) * pen.scale * 0.6), 0, 2 * Math.PI);
    } else {
      pen.trace(frame.outline(), frame.object.shape !== 'path');
    }
    pen.stroke(SELECTED, 2);
  }
  for (const { type, at } of withHandles ? handlesOf(frames, unit / pen.scale).toReversed() : []) {
    const { x, y } = pen.at(at);
    const radius = (type === 'insert' ? 3 : 4.5) * unit;
    canvas.beginPath();
    if (type === 'resize') canvas.rect(x - 4 * unit, y - 4 * unit, 8 * unit, 8 * unit);
    else if (type === 'rotate') canvas.arc(x, y, 6 * unit, -0.3 * Math.PI, 1.3 * Math.PI);
    else canvas.arc(x, y, radius, 0, 2 * Math.PI);
    if (type === 'rotate') {
      pen.stroke('#ffffff', 2);
      continue;
    }
    canvas.fillStyle = type === 'insert' ? SELECTED : '#ffffff';
    canvas.strokeStyle = SHADOW;
    canvas.lineWidth = unit;
    canvas.fill();
    canvas.stroke();
  }
}

export function drawBand(pen: Pen, band: Rect): void {
  pen.trace(cornersOf(band), true);
  pen.canvas.fillStyle = `${SELECTED}28`;
  pen.canvas.fill();
  pen.stroke(SELECTED, 1);
}
