import { Play } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import type { Point } from '../../../shared/grid/grid.ts';
import { msg, type Localizable } from '../../../shared/messages.ts';
import type { Ply, XiangqiState } from '../../../shared/puzzles/xiangqi/game.ts';
import type { XiangqiSettings } from '../../../shared/puzzles/xiangqi/level.ts';
import { endsOf, isInCheck, movesOf, pointName } from '../../../shared/puzzles/xiangqi/move.ts';
import { BLACK, BOARD, GENERAL, pieceName, pieceOf, sideOf } from '../../../shared/puzzles/xiangqi/pieces.ts';
import { START } from '../../../shared/puzzles/xiangqi/rules.ts';
import { styleOf } from '../../../shared/puzzles/xiangqi/scene.ts';
import { useTimeline } from '../../play/animation.ts';
import { moveCommand } from '../../play/commands.ts';
import type { KindPlay, PlayViewProps } from '../../play/contract.ts';
import { PlayLayout } from '../../play/Hud.tsx';
import { describeReplay } from '../../play/PlayToolbar.tsx';
import { PlayStage } from '../../play/stage/PlayStage.tsx';
import { useStateFor } from '../../play/use-state-for.ts';
import { useBoardView } from './board-view.ts';
import { GameRecord } from './GameRecord.tsx';
import { CheckMark, FocusMark, LastMoveMark, TargetMark } from './marks.tsx';
import { MoveArrow } from './MoveArrow.tsx';
import { durationOf, Pieces } from './Pieces.tsx';
import { Scoreboard } from './Scoreboard.tsx';

/** Gold, which the other kinds use, would be lost on the wood. */
const HINT_COLOR = '#12894f';

export const xiangqiPlay: KindPlay = {
  View: PlayView,
  instructions: () => [msg('Pick a piece and then its new place, or drag it there.')],
  // A recording begins with the start of the clocks, and a move and its reply count as one.
  replayPosition: (played, recorded) => describeReplay(played >> 1, recorded >> 1),
  commands: [
    moveCommand<XiangqiState, string>(
      { id: 'play.xiangqi.start', label: msg('Start the Xiangqi Game'), icon: Play, shortcuts: ['Enter'] },
      ({ state }) => (state.started ? null : START),
    ),
  ],
};

function PlayView(props: PlayViewProps<XiangqiSettings, XiangqiState, string, Ply>): ReactNode {
  const { level, state, turn, settle, play, interactive, instant, hint, seconds } = props;
  const { setup, plies } = state;
  const shownPly = turn?.events.at(0);
  const time = useTimeline(turn, durationOf(shownPly), settle);

  const [picked, setPicked] = useStateFor<number>(state);
  const { moves, inCheck } = useMemo(() => ({ moves: movesOf(setup).map(endsOf), inCheck: isInCheck(setup) }), [setup]);
  const targets = moves.filter(([from]) => from === picked).map(([, to]) => to);
  const lastPly = plies.at(-1);
  const [turned, setTurned] = useState(state.player === BLACK);
  const view = useBoardView(level, turned);
  const pointOf = ({ x, y }: Point): number => view.point(y * BOARD.width + x);

  const isOwn = (point: number): boolean => setup.pieces[point] !== 0 && sideOf(setup.pieces[point]) === setup.side;
  const tap = (cell: Point): void => {
    if (!interactive) return;
    const point = pointOf(cell);
    if (picked !== null && targets.includes(point)) play(pointName(picked) + pointName(point));
    else if (!state.started && picked === null && !isOwn(point)) play(START);
    else setPicked(isOwn(point) && point !== picked ? point : null);
  };
  const drop = (from: Point, to: Point): void => {
    if (interactive) play(pointName(pointOf(from)) + pointName(pointOf(to)));
  };
  const lift = (cell: Point): boolean => {
    const canLift = interactive && isOwn(pointOf(cell));
    if (canLift) setPicked(pointOf(cell));
    return canLift;
  };
  const describe = (cell: Point): Localizable => {
    const point = pointOf(cell);
    const name = setup.pieces[point] === 0 ? msg('Empty') : pieceName(setup.pieces[point]);
    if (point === picked) return msg('{name}, picked', { name });
    return targets.includes(point) ? msg('{name}, a legal target', { name }) : name;
  };

  return (
    <PlayLayout
      hud={
        <Scoreboard
          {...{ state, seconds, inCheck, interactive, turned }}
          onStart={() => play(START)}
          onTurn={() => setTurned(!turned)}
        />
      }
      side={<GameRecord state={state} />}
    >
      <PlayStage level={level} scene={view.scene} onTap={tap} onLift={lift} onDrop={drop} describe={describe}>
        {lastPly && !shownPly && <LastMoveMark move={view.move(lastPly.move)} />}
        {inCheck && !shownPly && <CheckMark point={view.point(setup.pieces.indexOf(pieceOf(setup.side, GENERAL)))} />}
        <Pieces
          pieces={view.pieces(setup.pieces)}
          style={styleOf(level.settings)}
          picked={picked === null ? null : view.point(picked)}
          ply={shownPly && view.ply(shownPly)}
          time={time}
        />
        {hint?.move && hint.move !== START && <MoveArrow move={view.move(hint.move)} color={HINT_COLOR} />}
        {targets.map((point) => (
          <TargetMark key={point} point={view.point(point)} captures={setup.pieces[point] !== 0} />
        ))}
        {picked !== null && <FocusMark key={`focus-${picked}`} point={view.point(picked)} steady={instant} />}
      </PlayStage>
    </PlayLayout>
  );
}
