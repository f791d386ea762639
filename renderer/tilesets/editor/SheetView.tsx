import { ImageOff, ZoomIn, ZoomOut } from 'lucide-react';
import { useRef, useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { slotRect, slotsIn } from '../../../shared/autotile/sheet-tiles.ts';
import type { Cut } from '../../../shared/autotile/skin.ts';
import type { Bitmap } from '../../../shared/draw/scene.ts';
import { isInside, type Point, type Rect, type Size } from '../../../shared/grid/grid.ts';
import { lineCells } from '../../../shared/grid/shapes.ts';
import { memoize } from '../../../shared/memoize.ts';
import { t } from '../../../shared/messages.ts';
import { arrowSteps } from '../../ui/arrow-steps.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Empty } from '../../ui/layout.tsx';
import { pixelsOfTiles, positionOf, SheetViewport } from '../viewport/SheetViewport.tsx';
import { SheetMemory, useSheetZoom } from '../viewport/zoom.ts';
import styles from './SheetView.module.css';

/** A drag over the image. */
export interface SheetStroke {
  /** In the order that it passed them. `part` counts from the tile's top left. */
  dabs: readonly { tile: Point; part: Point }[];
  /** Shift was held. */
  wholeTiles: boolean;
  /** It was made with the right button, or with Delete. */
  erases: boolean;
}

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
  /** Into how many parts a tile is divided each way, for strokes. */
  divisions?: number;
  /** Called as a stroke grows, and when it ends. */
  onStroke?: (stroke: SheetStroke, isDone: boolean) => void;
  /** SVG over the image, in its pixels. */
  children?: ReactNode;
}

const ONE_TILE: Size = { width: 1, height: 1 };
/** The room around the image, on both sides together. */
const PADDING = 26;
const LEFT_BUTTON = 0;
const RIGHT_BUTTON = 2;

const memoryOf = memoize<Bitmap, SheetMemory>(() => new SheetMemory());

/** The image with its grid. The arrow keys, Enter and Delete do what the pointer does. */
export function SheetView({ bitmap, ...props }: SheetViewProps): ReactNode {
  return (
    <div className={styles.view}>
      {bitmap ? (
        <LoadedSheet {...props} bitmap={bitmap} />
      ) : (
        <Empty icon={ImageOff} title={t('The image is missing or broken')}>
          {t('Choose another image, on the left.')}
        </Empty>
      )}
    </div>
  );
}

function LoadedSheet(props: SheetViewProps & { bitmap: Bitmap }): ReactNode {
  const { cut, bitmap, prompt, footprint = ONE_TILE, outlined, onPick, divisions = 1, onStroke, children } = props;
  const zoom = useSheetZoom(({ width, height }) => {
    const fit = Math.max(0, Math.min((width - PADDING) / bitmap.width, (height - PADDING) / bitmap.height));
    return fit >= 2 ? Math.floor(fit) : fit;
  }, memoryOf(bitmap));
  // The cursor and the places below count parts of tiles, from the image's top left.
  const [cursor, setCursor] = useState<Point>();
  const dragging = useRef<{ stroke: SheetStroke; last: Point }>(undefined);
  const slots = slotsIn(cut, bitmap);
  const isOnSheet = ({ x, y }: Point): boolean => isInside(slots, Math.floor(x / divisions), Math.floor(y / divisions));
  const dabAt = ({ x, y }: Point): SheetStroke['dabs'][number] => ({
    tile: { x: Math.floor(x / divisions), y: Math.floor(y / divisions) },
    part: { x: x % divisions, y: y % divisions },
  });
  const placeOf = (event: PointerEvent): Point => {
    const { x, y } = positionOf(event, cut, zoom.scale);
    return { x: Math.floor(x * divisions), y: Math.floor(y * divisions) };
  };

  const press = (event: PointerEvent): void => {
    const place = placeOf(event);
    if (!isOnSheet(place) || (event.button !== LEFT_BUTTON && event.button !== RIGHT_BUTTON)) return;
    if (event.button === LEFT_BUTTON) onPick?.(dabAt(place).tile, event.shiftKey);
    if (!onStroke) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const stroke = { dabs: [dabAt(place)], wholeTiles: event.shiftKey, erases: event.button === RIGHT_BUTTON };
    dragging.current = { stroke, last: place };
    onStroke(stroke, false);
  };

  const move = (event: PointerEvent): void => {
    const place = placeOf(event);
    if (place.x !== cursor?.x || place.y !== cursor.y) setCursor(isOnSheet(place) ? place : undefined);
    if (!dragging.current) return;
    const { stroke, last } = dragging.current;
    const passed = lineCells(last, place).slice(1).filter(isOnSheet).map(dabAt);
    dragging.current = { stroke: { ...stroke, dabs: [...stroke.dabs, ...passed] }, last: place };
    if (passed.length > 0) onStroke?.(dragging.current.stroke, false);
  };

  const release = (): void => {
    if (dragging.current) onStroke?.(dragging.current.stroke, true);
    dragging.current = undefined;
  };

  const type = (event: KeyboardEvent): void => {
    const step = arrowSteps[event.key];
    const erases = event.key === 'Delete';
    if (!step && !erases && event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    const place = cursor ? { x: cursor.x + (step?.x ?? 0), y: cursor.y + (step?.y ?? 0) } : { x: 0, y: 0 };
    if (!isOnSheet(place)) return;
    setCursor(place);
    if (step) return;
    if (!erases) onPick?.(dabAt(place).tile, event.shiftKey);
    onStroke?.({ dabs: [dabAt(place)], wholeTiles: event.shiftKey, erases }, true);
  };

  const cursorBox = (place: Point): Rect => {
    const { tile, part } = dabAt(place);
    if (divisions === 1) return pixelsOfTiles(cut, { ...footprint, ...tile });
    const { x, y } = slotRect(cut, tile.x, tile.y);
    const [width, height] = [cut.tileWidth / divisions, cut.tileHeight / divisions];
    return { x: x + part.x * width, y: y + part.y * height, width, height };
  };

  return (
    <>
      <div className={styles.bar}>
        <p role="status">{prompt}</p>
        <IconButton icon={ZoomOut} label={t('Zoom out')} disabled={!zoom.zoomOut} onClick={zoom.zoomOut} />
        <IconButton icon={ZoomIn} label={t('Zoom in')} disabled={!zoom.zoomIn} onClick={zoom.zoomIn} />
      </div>
      <SheetViewport
        {...{ cut, bitmap, zoom }}
        centred
        aria-label={t('Tiles of the image')}
        onPointerDown={press}
        onPointerMove={move}
        // React renders a lost capture later, and a quick Ctrl+Z would then undo the stroke before it too.
        onPointerUp={release}
        onLostPointerCapture={release}
        onPointerLeave={() => setCursor(undefined)}
        onContextMenu={(event) => event.preventDefault()}
        onKeyDown={type}
      >
        {children}
        {outlined.map((tiles, index) => (
          <rect key={index} className={styles.outlined} {...pixelsOfTiles(cut, tiles)} />
        ))}
        {cursor && <rect className={styles.cursor} {...cursorBox(cursor)} />}
      </SheetViewport>
    </>
  );
}
