import type { ReactNode } from 'react';
import type { Ply } from '../../../shared/puzzles/xiangqi/game.ts';
import { endsOf } from '../../../shared/puzzles/xiangqi/move.ts';
import { cellOf } from '../../../shared/puzzles/xiangqi/pieces.ts';
import { pieceArt, type PieceStyle } from '../../../shared/puzzles/xiangqi/scene.ts';
import { ease, mix, progress } from '../../play/animation.ts';
import { Sprite } from '../../play/stage/Sprite.tsx';

const SLIDE_MS = 260;
const CAPTURE_MS = 200;
const PICKED_SCALE = 1.1;

export function durationOf(ply: Ply | undefined): number {
  return ply ? SLIDE_MS + (ply.captured ? CAPTURE_MS / 2 : 0) : 0;
}

export interface PiecesProps {
  pieces: Uint8Array;
  style: PieceStyle;
  picked: number | null;
  /** The move that led to `pieces`, while it is being shown, and the milliseconds since it began. */
  ply: Ply | undefined;
  time: number;
}

export function Pieces({ pieces, style, picked, ply, time }: PiecesProps): ReactNode {
  const arriving = ply && endsOf(ply.move)[1];
  return (
    <>
      {Array.from(pieces, (piece, point) => {
        if (piece === 0 || point === arriving) return null;
        const [x, y] = cellOf(point);
        return (
          <Sprite key={point} art={pieceArt(piece, style)} x={x} y={y} scale={point === picked ? PICKED_SCALE : 1} />
        );
      })}
      {ply && <MovingPiece ply={ply} style={style} time={time} />}
    </>
  );
}

/** The piece is lifted over the board, and what it takes swells and fades as it lands. */
function MovingPiece({ ply, style, time }: { ply: Ply; style: PieceStyle; time: number }): ReactNode {
  const ends = endsOf(ply.move);
  const [[fromX, fromY], [toX, toY]] = ends.map(cellOf);
  const travelled = ease.inOut(progress(time, 0, SLIDE_MS));
  const struck = progress(time, SLIDE_MS - CAPTURE_MS / 2, CAPTURE_MS);
  return (
    <>
      {ply.captured !== 0 && (
        <Sprite
          art={pieceArt(ply.captured, style)}
          x={toX}
          y={toY}
          scale={1 + 0.7 * ease.out(struck)}
          opacity={1 - struck}
        />
      )}
      <Sprite
        art={pieceArt(ply.before.pieces[ends[0]], style)}
        x={mix(fromX, toX, travelled)}
        y={mix(fromY, toY, travelled)}
        scale={1 + 0.22 * ease.pulse(travelled)}
      />
    </>
  );
}
