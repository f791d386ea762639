import { useMemo, type ReactNode } from 'react';
import { Circle } from 'react-konva';
import type { Point } from '../../../shared/grid/grid.ts';
import { boundsOf, cellRect, forEachCell, intersect } from '../../../shared/grid/rect.ts';
import { minesArt } from '../../../shared/puzzles/mines/art.ts';
import { outcomeOf, type MinesEvent, type MinesMove, type MinesState } from '../../../shared/puzzles/mines/game.ts';
import { PixelShape } from '../../camera/PixelShape.tsx';
import { project, type Projection } from '../../camera/projection.ts';
import { ease, mix, progress, useTimeline } from '../../play/animation.ts';
import type { ShownTurn } from '../../play/game-controller.ts';
import { useSpriteImages } from '../../play/stage/sprite-image.ts';
import { useStageView } from '../../play/stage/context.ts';
import { faceReader, reachFrom } from './faces.ts';

const FLIP_MS = 200;
const RIPPLE_MS_PER_CELL = 40;
const LONGEST_RIPPLE_MS = 650;
const PRESSED_SCALE = 0.88;

export interface MinefieldProps {
  state: MinesState;
  turn: ShownTurn<MinesState, MinesMove, MinesEvent> | null;
  settle: () => void;
  /** A loss does not show the other mines. */
  keepsSecret: boolean;
  /** Covers that are held down. */
  pressed: readonly number[];
  hovered: Point | null;
}

/** Every visible cell in one node, since a board may have 65,000. A move's changes ripple out from its cell. */
export function Minefield({ state, turn, settle, keepsSecret, pressed, hovered }: MinefieldProps): ReactNode {
  const { field } = state;
  const { visible } = useStageView();
  const imageOf = useSpriteImages();
  const reach = useMemo(() => {
    if (!turn) return 0;
    return reachFrom(state, turn.move, outcomeOf(state) ? field.land : turn.events.flatMap(({ cells }) => cells));
  }, [state, field, turn]);
  const rippleMs = Math.min(reach * RIPPLE_MS_PER_CELL, LONGEST_RIPPLE_MS);
  const time = useTimeline(turn, rippleMs + FLIP_MS, settle);

  function shareAt(x: number, y: number): number {
    if (!turn) return 1;
    const distance = Math.hypot(x - turn.move.x, y - turn.move.y);
    return progress(time, reach && (rippleMs * distance) / reach, FLIP_MS);
  }

  function draw(context: CanvasRenderingContext2D, projection: Projection): void {
    const faceNow = faceReader(state, keepsSecret);
    const faceBefore = turn ? faceReader(turn.before, keepsSecret) : faceNow;
    forEachCell(intersect(visible, boundsOf(field)), (x, y) => {
      const cell = y * field.width + x;
      if (!field.mask[cell]) return;
      const box = project(cellRect({ x, y }), projection);
      const stamp = (art: string | undefined, scale = 1): void => {
        if (!art || scale <= 0) return;
        const [width, height] = [box.width * scale, box.height * scale];
        context.drawImage(
          imageOf(art),
          box.x + (box.width - width) / 2,
          box.y + (box.height - height) / 2,
          width,
          height,
        );
      };
      const [now, before, share] = [faceNow(cell), faceBefore(cell), shareAt(x, y)];
      const leaving = 1 - ease.in(share);
      const held = pressed.includes(cell) ? PRESSED_SCALE : 1;
      stamp(now.ground, before.covered ? mix(0.6, 1, ease.back(share)) : 1);
      if (before.covered) stamp(minesArt.cover, now.covered ? held : leaving);
      if (now.covered && x === hovered?.x && y === hovered.y) lighten(context, () => stamp(minesArt.cover, held));
      if (before.mark !== now.mark) stamp(before.mark, leaving);
      stamp(now.mark, before.mark === now.mark ? held : ease.back(share));
    });
  }

  const blast = turn && state.exploded.length > 0 ? progress(time, 0, rippleMs + FLIP_MS) : 1;
  return (
    <>
      <PixelShape draw={draw} />
      {turn && blast < 1 && (
        <Circle
          x={turn.move.x + 0.5}
          y={turn.move.y + 0.5}
          radius={mix(0.4, 4, ease.out(blast))}
          fill="#ffb03a80"
          stroke="#fff3c4"
          strokeWidth={0.18}
          opacity={1 - blast}
          perfectDrawEnabled={false}
        />
      )}
    </>
  );
}

function lighten(context: CanvasRenderingContext2D, draw: () => void): void {
  context.save();
  context.globalCompositeOperation = 'lighter';
  context.globalAlpha = 0.18;
  draw();
  context.restore();
}
