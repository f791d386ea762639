import type { Point, Rect } from '../../../shared/grid/grid.ts';
import { intersect, isEmpty } from '../../../shared/grid/rect.ts';
import { CANVAS_FONT } from '../../ui/canvas-font.ts';

const LONGEST_LABEL = 28;
const MOST_LABELS = 200;

export interface Label {
  text: string;
  /** The canvas's pixel above the label's middle. */
  under: Point;
  isAlert?: boolean;
}

/** The first ones win: a label that would cover another is left out. */
export function drawLabels(canvas: CanvasRenderingContext2D, labels: Iterable<Label>): void {
  const unit = devicePixelRatio;
  canvas.font = `600 ${11 * unit}px ${CANVAS_FONT}`;
  canvas.textAlign = 'center';
  canvas.textBaseline = 'middle';
  const taken: Rect[] = [];
  const isFree = (box: Rect): boolean => taken.every((other) => isEmpty(intersect(box, other)));
  for (const { text, under, isAlert } of labels) {
    const { x, y } = under;
    const top = Math.round(y + 2 * unit);
    if (!isFree({ x, y: top, width: 1, height: 16 * unit })) continue;
    const words = isAlert ? text : shortened(text);
    const width = canvas.measureText(words).width + 12 * unit;
    const box = { x: Math.round(x - width / 2), y: top, width, height: 16 * unit };
    if (!isFree(box)) continue;
    canvas.beginPath();
    canvas.roundRect(box.x, box.y, box.width, box.height, 8 * unit);
    canvas.fillStyle = isAlert ? '#bb2a32' : '#10131cb0';
    canvas.fill();
    canvas.fillStyle = '#ffffff';
    canvas.fillText(words, box.x + width / 2, top + 8.5 * unit);
    if (taken.push(box) >= MOST_LABELS) return;
  }
}

function shortened(text: string): string {
  const letters = Array.from(text);
  return letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join('')}…` : text;
}
