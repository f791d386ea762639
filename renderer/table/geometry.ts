import { translate } from '../../shared/messages.ts';
import type { Column } from '../../shared/planning/table/column.ts';

export const HEAD_HEIGHT = 30;
export const ROW_HEIGHT = 38;
export const LEAST_WIDTH = 48;
/** The picture and the name stay in view, and cannot be hidden. */
export const FIXED_COLUMNS = 2;

const widthsByName: Partial<Record<string, number>> = {
  predictedRate: 124,
  position: 84,
  name: 168,
  id: 112,
  target: 116,
  measured: 184,
  verdict: 112,
  stars: 164,
  tags: 132,
  size: 72,
};
const widthsByType: Record<Column['type'], number> = { number: 68, text: 108, list: 200 };

export interface Box {
  left: number;
  width: number;
}

/** Where each column is, in pixels. `widths` are those that the designer has dragged. */
export function boxesOf(columns: readonly Column[], widths: Readonly<Partial<Record<string, number>>>): Box[] {
  let right = 0;
  return columns.map(({ name, label, type }) => {
    const width = widths[name] ?? Math.max(widthsByName[name] ?? widthsByType[type], headingWidth(translate(label)));
    right += width;
    return { left: right - width, width };
  });
}

/** An estimate, with room for the arrow. Chinese characters are twice as wide. */
function headingWidth(text: string): number {
  return Math.min(200, 30 + 6.5 * text.replace(/[\u2e80-\uffff]/g, '..').length);
}
