import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { samplePlaced } from '../../../shared/draw/large-picture.ts';
import type { Bitmap } from '../../../shared/draw/scene.ts';
import type { Point, Rect } from '../../../shared/grid/grid.ts';
import { boundsOf, forEachCell, grow, intersect, wholePixels } from '../../../shared/grid/rect.ts';
import type { Steps } from '../../../shared/steps.ts';
import { toImageData } from '../../art/canvas.ts';
import { runSoon } from '../../state/small-jobs.ts';
import type { SheetZoom } from './zoom.ts';

const PIECE_PIXELS = 512;
const ROWS_PER_STEP = 128;
/** Pieces this near the view, as a fraction of one, are drawn before they scroll in. */
const MARGIN = 0.25;

/** The part of an image that is in view, as a grid of canvases. One canvas of a large sheet would stall the window. */
export function SheetImage({ bitmap, zoom }: { bitmap: Bitmap; zoom: SheetZoom }): ReactNode {
  const { scale, room, frame } = zoom;
  const [scroll, setScroll] = useState<Point>({ x: 0, y: 0 });
  useEffect(() => {
    const scroller = frame.current?.firstElementChild;
    if (!scroller) return;
    const follow = (): void => setScroll({ x: scroller.scrollLeft, y: scroller.scrollTop });
    scroller.addEventListener('scroll', follow);
    return () => scroller.removeEventListener('scroll', follow);
  }, [frame]);
  if (room.width === 0) return null;

  const shrink = 2 ** Math.max(0, Math.floor(-Math.log2(scale * devicePixelRatio)));
  const side = PIECE_PIXELS * shrink;
  const inPieces = ({ x, y, width, height }: Rect, unit: number): Rect => ({
    x: x / unit,
    y: y / unit,
    width: width / unit,
    height: height / unit,
  });
  const inView = grow(inPieces({ ...scroll, ...room }, side * scale), MARGIN);
  const pieces: ReactNode[] = [];
  forEachCell(wholePixels(intersect(inView, inPieces(boundsOf(bitmap), side))), (column, row) => {
    const area = intersect({ x: column * side, y: row * side, width: side, height: side }, boundsOf(bitmap));
    pieces.push(<Piece key={`${shrink} ${column} ${row}`} {...{ bitmap, shrink, scale }} {...area} />);
  });
  return pieces;
}

/** The rectangle is in the image's pixels. */
interface PieceProps extends Rect {
  bitmap: Bitmap;
  /** The image's pixels along one pixel of the canvas. */
  shrink: number;
  scale: number;
}

function Piece({ bitmap, shrink, scale, x, y, width, height }: PieceProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [columns, rows] = [width, height].map((pixels) => Math.ceil(pixels / shrink));
  useLayoutEffect(() => {
    const whole = { x: -x / shrink, y: -y / shrink, width: bitmap.width / shrink, height: bitmap.height / shrink };
    function* drawing(): Steps {
      for (let top = 0; top < rows; top += ROWS_PER_STEP) {
        const band = { x: 0, y: top, width: columns, height: Math.min(ROWS_PER_STEP, rows - top) };
        const pixels = samplePlaced(bitmap, whole, band, Math.min(shrink, 2));
        canvas.current?.getContext('2d')?.putImageData(toImageData(pixels), 0, top);
        yield;
      }
    }
    return runSoon(drawing());
  }, [bitmap, shrink, x, y, columns, rows]);
  const style = { left: x * scale, top: y * scale, width: width * scale, height: height * scale };
  return <canvas ref={canvas} width={columns} height={rows} style={style} />;
}
