import { useMemo, useState, type ReactNode } from 'react';
import type { Point } from '../../../shared/grid/grid.ts';
import type { Ply, XiangqiState } from '../../../shared/puzzles/xiangqi/game.ts';
import type { XiangqiSettings } from '../../../shared/puzzles/xiangqi/level.ts';
import { endsOf, isInCheck, movesOf, pointName } from '../../../shared/puzzles/xiangqi/move.ts';
import { BOARD, GENERAL, pieceName, pieceOf, sideOf } from '../../../shared/puzzles/xiangqi/pieces.ts';
import { START } from '../../../shared/puzzles/xiangqi/rules.ts';
import { useTimeline } from '../../play/animation.ts';
import type { PlayViewProps } from '../../play/contract.ts';
import { PlayLayout } from '../../play/Hud.tsx';
import { PlayStage } from '../../play/stage/PlayStage.tsx';
import { GameRecord } from './GameRecord.tsx';
import { CheckMark, FocusMark, LastMoveMark, TargetMark } from './marks.tsx';
import { MoveArrow } from './MoveArrow.tsx';
import { durationOf, Pieces } from './Pieces.tsx';
import { Scoreboard } from './Scoreboard.tsx';

const HINT_COLOR = '#12894f';

export function PlayView(props: PlayViewProps<XiangqiSettings, XiangqiState, string, Ply>): ReactNode {
  const { level, state, turn, settle, play, interactive, instant, hint, seconds } = props;
  const { setup, plies, started } = state;
  const shownPly = turn?.events.at(0);
  const time = useTimeline(turn, durationOf(shownPly), settle);

  // A pick belongs to the state that it was made in, so a move or a take-back drops it.
  const [pick, setPick] = useState<{ state: XiangqiState; point: number } | null>(null);
  if (pick && pick.state !== state) setPick(null);
  const picked = pick?.state === state ? pick.point : null;
  const { moves, inCheck } = useMemo(() => ({ moves: movesOf(setup).map(endsOf), inCheck: isInCheck(setup) }), [setup]);
  const targets = moves.filter(([from]) => from === picked).map(([, to]) => to);
  const lastPly = plies.at(-1);

  const tap = (cell: Point): void => {
    if (!interactive || !started) return;
    const point = pointOf(cell);
    if (picked !== null && targets.includes(point)) play(pointName(picked) + pointName(point));
    else {
      const isOwn = setup.pieces[point] !== 0 && sideOf(setup.pieces[point]) === setup.side;
      setPick(isOwn && point !== picked ? { state, point } : null);
    }
  };
  const startOnEnter = ({ key }: { key: string }): boolean => interactive && !started && key === 'Enter' && play(START);
  const describe = (cell: Point): string => {
    const point = pointOf(cell);
    const content = setup.pieces[point] === 0 ? 'Empty' : pieceName(setup.pieces[point]);
    return content + (point === picked ? ', picked' : '') + (targets.includes(point) ? ', a legal target' : '');
  };

  return (
    <PlayLayout
      hud={<Scoreboard {...{ state, seconds, inCheck, interactive }} onStart={() => play(START)} />}
      side={<GameRecord state={state} />}
    >
      <PlayStage level={level} onTap={tap} onKey={startOnEnter} describe={describe}>
        {lastPly && !shownPly && <LastMoveMark move={lastPly.move} />}
        {inCheck && !shownPly && <CheckMark point={setup.pieces.indexOf(pieceOf(setup.side, GENERAL))} />}
        <Pieces pieces={setup.pieces} style={level.settings.pieceStyle} picked={picked} ply={shownPly} time={time} />
        {hint?.move && hint.move !== START && <MoveArrow move={hint.move} color={HINT_COLOR} />}
        {targets.map((point) => (
          <TargetMark key={point} point={point} captures={setup.pieces[point] !== 0} />
        ))}
        {picked !== null && <FocusMark key={`focus-${picked}`} point={picked} steady={instant} />}
      </PlayStage>
    </PlayLayout>
  );
}

function pointOf({ x, y }: Point): number {
  return y * BOARD.width + x;
}
