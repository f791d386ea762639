import { VisuallyHidden } from 'radix-ui';
import { useEffect, useRef, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import type { Sheet } from '../../../shared/autotile/sheet.ts';
import { slotsIn } from '../../../shared/autotile/sheet-tiles.ts';
import { columnOf, MAX_SHEET_SIDE, rowOf, stampOf, type TileRef } from '../../../shared/autotile/tile-ref.ts';
import { shownName } from '../../../shared/default-names.ts';
import type { Bitmap } from '../../../shared/draw/scene.ts';
import type { Point } from '../../../shared/grid/grid.ts';
import { cellRect, spanning } from '../../../shared/grid/rect.ts';
import { regionOf, spansOf } from '../../../shared/grid/region.ts';
import { memoize } from '../../../shared/memoize.ts';
import { t } from '../../../shared/messages.ts';
import { pixelsOfTiles, positionOf, SheetViewport } from '../../tilesets/viewport/SheetViewport.tsx';
import { SheetMemory, useSheetZoom, wholeScales, type SheetZoom } from '../../tilesets/viewport/zoom.ts';
import { arrowSteps } from '../../ui/arrow-steps.ts';
import styles from './picker.module.css';

export interface StampSheetProps {
  sheet: Sheet;
  image: Bitmap;
  /** The tiles of this sheet that are picked. */
  picked: readonly TileRef[];
  /** Whenever it changes, the picked tiles are scrolled into view. */
  revealFor?: string;
  /** With Ctrl, `adding` is true and the tiles come when the drag ends. */
  onPick: (tiles: readonly TileRef[], adding: boolean) => void;
}

// The widths of a tile between which a sheet starts out, in CSS pixels.
const SMALLEST_TILE = 16;
/** Art with more pixels than this is not shrunk below it. */
const READABLE_TILE = 28;
const LARGEST_TILE = 64;

const memoryOf = memoize<Bitmap, SheetMemory>(() => new SheetMemory());

/**
 * It starts at the largest whole multiple that shows all of the sheet, unless its tiles would be too small to
 * recognize.
 */
export function useStampZoom({ tileWidth }: Sheet, image: Bitmap): SheetZoom {
  return useSheetZoom((room) => {
    const least = Math.min(READABLE_TILE, Math.max(SMALLEST_TILE, tileWidth));
    const readable = wholeScales().filter((scale) => scale * tileWidth >= least);
    const fits = (scale: number): boolean =>
      scale * tileWidth <= LARGEST_TILE && scale * image.width <= room.width && scale * image.height <= room.height;
    return readable.findLast(fits) ?? readable.at(0) ?? 1;
  }, memoryOf(image));
}

/** A `StampSheet` among the fields of a panel. */
export function InlineStampSheet(props: StampSheetProps): ReactNode {
  const zoom = useStampZoom(props.sheet, props.image);
  return (
    <div className={styles.inline}>
      <StampSheet revealFor={props.sheet.id} {...props} zoom={zoom} />
    </div>
  );
}

/** A sheet from which a rectangle of tiles is picked: by dragging, or by the arrow keys with Shift. */
export function StampSheet({
  sheet,
  image,
  zoom,
  picked,
  revealFor,
  onPick,
}: StampSheetProps & { zoom: SheetZoom }): ReactNode {
  const outline = useRef<SVGRectElement>(null);
  const ends = useRef({ anchor: { x: 0, y: 0 }, tip: { x: 0, y: 0 } });
  const slots = slotsIn(sheet, image);
  const isAdding = useRef(false);
  const region = regionOf(picked.map((tile) => cellRect({ x: columnOf(tile), y: rowOf(tile) })));
  const outlined = region && region.cells.includes(0) ? spansOf(region) : region ? [region] : [];

  useEffect(() => {
    // A frame later, the sheet has its size.
    if (revealFor)
      requestAnimationFrame(() => outline.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' }));
  }, [revealFor]);

  const clamped = ({ x, y }: Point): Point => {
    const within = (value: number, count: number): number =>
      Math.max(0, Math.min(Math.floor(value), count - 1, MAX_SHEET_SIDE - 2));
    return { x: within(x, slots.width), y: within(y, slots.height) };
  };
  const spanned = (): TileRef[] => [...stampOf(spanning(ends.current.anchor, ends.current.tip)).cells];
  const pick = (tip: Point, extend: boolean): void => {
    ends.current = { anchor: extend ? ends.current.anchor : tip, tip };
    if (!isAdding.current) onPick(spanned(), false);
  };
  const release = (): void => {
    if (isAdding.current) onPick(spanned(), true);
    isAdding.current = false;
  };
  const slotUnder = (event: PointerEvent): Point => clamped(positionOf(event, sheet, zoom.scale));
  const press = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    isAdding.current = event.ctrlKey || event.metaKey;
    pick(slotUnder(event), event.shiftKey);
  };
  const drag = (event: PointerEvent): void => {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const slot = slotUnder(event);
    if (slot.x !== ends.current.tip.x || slot.y !== ends.current.tip.y) pick(slot, true);
  };
  const type = (event: KeyboardEvent): void => {
    const step = arrowSteps[event.key];
    if (!step) return;
    event.preventDefault();
    event.stopPropagation();
    const { tip } = ends.current;
    pick(clamped(region ? { x: tip.x + step.x, y: tip.y + step.y } : tip), event.shiftKey);
    requestAnimationFrame(() => outline.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' }));
  };

  return (
    <>
      <SheetViewport
        cut={sheet}
        bitmap={image}
        zoom={zoom}
        aria-label={t('Tiles of {name}', { name: shownName(sheet.name) })}
        onPointerDown={press}
        onPointerMove={drag}
        onPointerUp={release}
        onKeyDown={type}
      >
        {outlined.map((area, index) => (
          <g key={index}>
            <rect ref={index === 0 ? outline : undefined} className={styles.picked} {...pixelsOfTiles(sheet, area)} />
            <rect className={styles.pickedEdge} {...pixelsOfTiles(sheet, area)} />
          </g>
        ))}
      </SheetViewport>
      <VisuallyHidden.Root aria-live="polite">
        {region &&
          t('{width} by {height} tiles from column {column}, row {row}', {
            width: region.width,
            height: region.height,
            column: region.x + 1,
            row: region.y + 1,
          })}
      </VisuallyHidden.Root>
    </>
  );
}
