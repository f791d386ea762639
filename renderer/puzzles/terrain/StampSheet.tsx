import { VisuallyHidden } from 'radix-ui';
import { useLayoutEffect, useRef, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import type { Sheet } from '../../../shared/autotile/sheet.ts';
import { slotRect, slotsIn } from '../../../shared/autotile/sheet-tiles.ts';
import { columnOf, MAX_SHEET_SIDE, rowOf, stampOf } from '../../../shared/autotile/tile-ref.ts';
import type { Bitmap } from '../../../shared/draw/scene.ts';
import type { Grid, Point, Rect } from '../../../shared/grid/grid.ts';
import { cellRect, spanning, union, unionOf } from '../../../shared/grid/rect.ts';
import { t } from '../../../shared/messages.ts';
import { toImageData } from '../../art/canvas.ts';
import { arrowSteps } from '../../ui/arrow-steps.ts';
import styles from './terrain.module.css';

interface StampSheetProps {
  sheet: Sheet;
  image: Bitmap;
  /** CSS pixels for each pixel of the image. */
  scale: number;
  stamp?: Grid<Uint32Array>;
  onPick: (stamp: Grid<Uint32Array>) => void;
}

/** A sheet from which a rectangle of tiles is picked: by dragging, or by the arrow keys with Shift. */
export function StampSheet({ sheet, image, scale, stamp, onPick }: StampSheetProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  const ends = useRef({ anchor: { x: 0, y: 0 }, tip: { x: 0, y: 0 } });
  useLayoutEffect(() => canvas.current?.getContext('2d')?.putImageData(toImageData(image), 0, 0), [image]);

  const slots = slotsIn(sheet, image);
  const picked = stamp && slotsOf(stamp);
  const pick = (slot: Point, extend: boolean): void => {
    const within = (value: number, count: number): number =>
      Math.max(0, Math.min(value, count - 1, MAX_SHEET_SIDE - 2));
    const tip = { x: within(slot.x, slots.width), y: within(slot.y, slots.height) };
    ends.current = { anchor: extend ? ends.current.anchor : tip, tip };
    onPick(stampOf(spanning(ends.current.anchor, tip)));
  };
  const slotUnder = ({ nativeEvent: { offsetX, offsetY } }: PointerEvent): Point => ({
    x: Math.floor((offsetX / scale - sheet.margin) / (sheet.tileWidth + sheet.spacing)),
    y: Math.floor((offsetY / scale - sheet.margin) / (sheet.tileHeight + sheet.spacing)),
  });
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = arrowSteps[event.key];
    if (!step) return;
    event.preventDefault();
    event.stopPropagation();
    const { tip } = ends.current;
    pick(stamp ? { x: tip.x + step.x, y: tip.y + step.y } : tip, event.shiftKey);
    requestAnimationFrame(() => frame.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' }));
  };

  const outline =
    picked &&
    union(
      slotRect(sheet, picked.x, picked.y),
      slotRect(sheet, picked.x + picked.width - 1, picked.y + picked.height - 1),
    );
  return (
    <div
      className={styles.sheet}
      role="application"
      aria-label={t('Tiles of {name}', { name: sheet.name })}
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <canvas
        ref={canvas}
        width={image.width}
        height={image.height}
        style={{ width: image.width * scale, imageRendering: scale >= 1 ? 'pixelated' : 'auto' }}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          pick(slotUnder(event), event.shiftKey);
        }}
        onPointerMove={(event) => {
          if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
          const slot = slotUnder(event);
          if (slot.x !== ends.current.tip.x || slot.y !== ends.current.tip.y) pick(slot, true);
        }}
      />
      {outline && (
        <div
          ref={frame}
          className={styles.picked}
          style={{
            left: outline.x * scale,
            top: outline.y * scale,
            width: outline.width * scale,
            height: outline.height * scale,
          }}
        />
      )}
      <VisuallyHidden.Root aria-live="polite">
        {picked &&
          t('{width} by {height} tiles from column {column}, row {row}', {
            width: picked.width,
            height: picked.height,
            column: picked.x + 1,
            row: picked.y + 1,
          })}
      </VisuallyHidden.Root>
    </div>
  );
}

function slotsOf({ cells }: Grid<Uint32Array>): Rect {
  return unionOf(Array.from(cells.filter(Boolean), (tile) => cellRect({ x: columnOf(tile), y: rowOf(tile) })));
}
