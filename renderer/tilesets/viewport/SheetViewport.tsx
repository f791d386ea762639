import type { ComponentProps, MouseEvent, PointerEvent, ReactNode } from 'react';
import { slotRect, slotsIn, type Slicing } from '../../../shared/autotile/sheet-tiles.ts';
import type { Bitmap } from '../../../shared/draw/scene.ts';
import type { Point, Rect, Size } from '../../../shared/grid/grid.ts';
import { union } from '../../../shared/grid/rect.ts';
import { SheetImage } from './SheetImage.tsx';
import styles from './SheetViewport.module.css';
import type { SheetZoom } from './zoom.ts';

interface SheetViewportProps extends Omit<ComponentProps<'div'>, 'className' | 'style'> {
  cut: Slicing;
  bitmap: Bitmap;
  zoom: SheetZoom;
  /** Leaves room around the sheet, and keeps it in the middle. */
  centred?: boolean;
  /** SVG over the image, in its pixels. */
  children?: ReactNode;
}

const MIDDLE_BUTTON = 1;

/** Takes all the room that it is given, and scrolls its one child. The middle button drags it. */
export function ZoomFrame({
  zoom: { frame },
  centred,
  children,
}: Pick<SheetViewportProps, 'zoom' | 'centred' | 'children'>): ReactNode {
  const grab = (event: PointerEvent): void => {
    if (event.button !== MIDDLE_BUTTON) return;
    event.preventDefault();
    event.currentTarget.setPointerCapture(event.pointerId);
  };
  const pan = ({ currentTarget, pointerId, movementX, movementY }: PointerEvent): void => {
    if (currentTarget.hasPointerCapture(pointerId)) currentTarget.scrollBy(-movementX, -movementY);
  };
  return (
    <div ref={frame} className={styles.frame}>
      <div className={styles.scroller} data-centred={centred} onPointerDown={grab} onPointerMove={pan}>
        {children}
      </div>
    </div>
  );
}

/** An image with its grid, on a checked background. Other props go to the sheet. */
export function SheetViewport({ cut, bitmap, zoom, centred, children, ...sheet }: SheetViewportProps): ReactNode {
  const { scale } = zoom;
  return (
    <ZoomFrame zoom={zoom} centred={centred}>
      <div
        className={styles.sheet}
        style={{
          width: bitmap.width * scale,
          height: bitmap.height * scale,
          imageRendering: scale * devicePixelRatio >= 1 ? 'pixelated' : 'auto',
        }}
        role="application"
        tabIndex={0}
        {...sheet}
      >
        <SheetImage bitmap={bitmap} zoom={zoom} />
        <svg viewBox={`0 0 ${bitmap.width} ${bitmap.height}`} aria-hidden>
          <path className={styles.grid} d={gridPath(cut, slotsIn(cut, bitmap))} />
          {children}
        </svg>
      </div>
    </ZoomFrame>
  );
}

/** Where an event on the sheet happened, in tiles. A fraction tells the place within the tile. */
export function positionOf({ currentTarget, clientX, clientY }: MouseEvent, cut: Slicing, scale: number): Point {
  const { left, top } = currentTarget.getBoundingClientRect();
  const along = (pixels: number, tile: number): number =>
    (pixels / scale - cut.margin + cut.spacing / 2) / (tile + cut.spacing);
  return { x: along(clientX - left, cut.tileWidth), y: along(clientY - top, cut.tileHeight) };
}

/** The pixels of a rectangle of tiles. */
export function pixelsOfTiles(cut: Slicing, { x, y, width, height }: Rect): Rect {
  return union(slotRect(cut, x, y), slotRect(cut, x + width - 1, y + height - 1));
}

function gridPath(cut: Slicing, { width, height }: Size): string {
  const columns = Array.from({ length: width }, (_, x) => ({ x, y: 0, width: 1, height }));
  const rows = Array.from({ length: height }, (_, y) => ({ x: 0, y, width, height: 1 }));
  return [...columns, ...rows]
    .map((tiles) => pixelsOfTiles(cut, tiles))
    .map((box) => `M${box.x} ${box.y}h${box.width}v${box.height}h${-box.width}Z`)
    .join('');
}
