import { ImageOff, ZoomIn, ZoomOut } from 'lucide-react';
import { useLayoutEffect, useRef, useState, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react';
import { slotRect, slotsIn } from '../../../shared/autotile/sheet-tiles.ts';
import type { Cut } from '../../../shared/autotile/skin.ts';
import type { Bitmap } from '../../../shared/draw/scene.ts';
import { isInside, type Point, type Rect, type Size } from '../../../shared/grid/grid.ts';
import { union } from '../../../shared/grid/rect.ts';
import { t } from '../../../shared/messages.ts';
import { toImageData } from '../../art/canvas.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Empty } from '../../ui/layout.tsx';
import { useSize } from '../../ui/use-size.ts';
import styles from './SheetView.module.css';

export interface SheetViewProps {
  cut: Cut;
  bitmap: Bitmap | undefined;
  /** What a click will do. */
  prompt: string;
  /** How many tiles a click takes, from the one under the pointer. */
  footprint?: Size;
  /** In tiles. */
  outlined: readonly Rect[];
  /** `adding` is true with Shift held. */
  onPick?: (tile: Point, adding: boolean) => void;
  /** SVG over the image, in its pixels. */
  children?: ReactNode;
}

const ONE_TILE: Size = { width: 1, height: 1 };
const MOST_ZOOM = 8;
const arrows: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The image with its grid. A tile is picked by a click, or by the arrow keys and Enter. */
export function SheetView({ bitmap, prompt, ...props }: SheetViewProps): ReactNode {
  const viewport = useRef<HTMLDivElement>(null);
  const room = useSize(viewport);
  const [zoom, setZoom] = useState(1);
  const fit = bitmap ? Math.min(room.width / bitmap.width, room.height / bitmap.height) : 1;
  // Whole multiples keep pixel art even.
  const scale = (fit >= 2 ? Math.floor(fit) : fit) * zoom;
  return (
    <div className={styles.view}>
      <div className={styles.bar}>
        <p role="status">{prompt}</p>
        <IconButton icon={ZoomOut} label={t('Zoom out')} disabled={zoom === 1} onClick={() => setZoom(zoom / 2)} />
        <IconButton
          icon={ZoomIn}
          label={t('Zoom in')}
          disabled={zoom === MOST_ZOOM}
          onClick={() => setZoom(zoom * 2)}
        />
      </div>
      <div ref={viewport} className={styles.viewport} data-zoomed={zoom > 1}>
        {bitmap ? (
          <TilePicker {...props} bitmap={bitmap} scale={scale} />
        ) : (
          <Empty icon={ImageOff} title={t('The image is missing or broken')}>
            {t('Choose another image, on the left.')}
          </Empty>
        )}
      </div>
    </div>
  );
}

type TilePickerProps = Omit<SheetViewProps, 'prompt'> & { bitmap: Bitmap; scale: number };

function TilePicker({
  cut,
  bitmap,
  scale,
  footprint = ONE_TILE,
  outlined,
  onPick,
  children,
}: TilePickerProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => canvas.current?.getContext('2d')?.putImageData(toImageData(bitmap), 0, 0), [bitmap]);
  const [cursor, setCursor] = useState<Point>();
  const slots = slotsIn(cut, bitmap);
  const { tileWidth, tileHeight, margin, spacing } = cut;

  const pixelsOf = ({ x, y, width, height }: Rect): Rect =>
    union(slotRect(cut, x, y), slotRect(cut, x + width - 1, y + height - 1));

  const tileUnder = ({ currentTarget, clientX, clientY }: MouseEvent): Point | undefined => {
    const { left, top } = currentTarget.getBoundingClientRect();
    const x = Math.floor(((clientX - left) / scale - margin) / (tileWidth + spacing));
    const y = Math.floor(((clientY - top) / scale - margin) / (tileHeight + spacing));
    return isInside(slots, x, y) ? { x, y } : undefined;
  };

  const click = (event: MouseEvent): void => {
    const tile = tileUnder(event);
    if (tile) onPick?.(tile, event.shiftKey);
  };

  const press = (event: KeyboardEvent): void => {
    const step = arrows[event.key];
    if (!step && event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    const tile = cursor ? { x: cursor.x + (step?.x ?? 0), y: cursor.y + (step?.y ?? 0) } : { x: 0, y: 0 };
    if (!isInside(slots, tile.x, tile.y)) return;
    setCursor(tile);
    if (!step) onPick?.(tile, event.shiftKey);
  };

  return (
    <div
      className={styles.sheet}
      style={{
        width: bitmap.width * scale,
        height: bitmap.height * scale,
        imageRendering: scale >= 1 ? 'pixelated' : 'auto',
      }}
      role="application"
      aria-label={t('Tiles of the image')}
      tabIndex={0}
      onClick={click}
      onKeyDown={press}
      onMouseMove={(event) => setCursor(tileUnder(event))}
      onMouseLeave={() => setCursor(undefined)}
    >
      <canvas ref={canvas} width={bitmap.width} height={bitmap.height} />
      <svg viewBox={`0 0 ${bitmap.width} ${bitmap.height}`} aria-hidden>
        <path className={styles.grid} d={gridPath(cut, slots)} />
        {children}
        {outlined.map((tiles, index) => (
          <rect key={index} className={styles.outlined} {...pixelsOf(tiles)} />
        ))}
        {cursor && <rect className={styles.cursor} {...pixelsOf({ ...footprint, ...cursor })} />}
      </svg>
    </div>
  );
}

function gridPath(cut: Cut, slots: Size): string {
  const first = slotRect(cut, 0, 0);
  const whole = union(first, slotRect(cut, slots.width - 1, slots.height - 1));
  const outline = ({ x, y, width, height }: Rect): string => `M${x} ${y}h${width}v${height}h${-width}Z`;
  const columns = Array.from({ length: slots.width }, (_, x) => ({ ...slotRect(cut, x, 0), height: whole.height }));
  const rows = Array.from({ length: slots.height }, (_, y) => ({ ...slotRect(cut, 0, y), width: whole.width }));
  return [...columns, ...rows].map(outline).join('');
}
