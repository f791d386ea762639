import { useMemo } from 'react';
import type { Scene } from '../../../shared/draw/scene.ts';
import type { Ply } from '../../../shared/puzzles/xiangqi/game.ts';
import type { XiangqiLevel } from '../../../shared/puzzles/xiangqi/level.ts';
import { endsOf, pointName } from '../../../shared/puzzles/xiangqi/move.ts';
import { POINTS } from '../../../shared/puzzles/xiangqi/pieces.ts';
import { xiangqiScene } from '../../../shared/puzzles/xiangqi/scene.ts';

/** Where things are drawn, on a board that may be turned to have Black at the bottom. */
export interface BoardView {
  scene: Scene;
  /** It also gives the game's point for one on the screen. */
  point(point: number): number;
  move(move: string): string;
  pieces(pieces: Uint8Array): Uint8Array;
  ply(ply: Ply): Ply;
}

export function useBoardView(level: XiangqiLevel, turned: boolean): BoardView {
  return useMemo(() => {
    const point = (from: number): number => (turned ? POINTS - 1 - from : from);
    const move = (from: string): string => endsOf(from).map(point).map(pointName).join('');
    const pieces = (from: Uint8Array): Uint8Array => (turned ? from.toReversed() : from);
    const ply = (from: Ply): Ply => ({
      ...from,
      move: move(from.move),
      before: { ...from.before, pieces: pieces(from.before.pieces) },
    });
    return { scene: xiangqiScene(level, 'finished', turned), point, move, pieces, ply };
  }, [level, turned]);
}
