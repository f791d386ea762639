import { useMemo, type ReactNode } from 'react';
import type { Point } from '../../../shared/grid/grid.ts';
import { msg } from '../../../shared/messages.ts';
import type { Cell } from '../../../shared/puzzles/contract.ts';
import { isFree, type Board } from '../../../shared/puzzles/match3/engine/board.ts';
import { indexOf } from '../../../shared/puzzles/match3/engine/cells.ts';
import type { Match3Event } from '../../../shared/puzzles/match3/engine/events.ts';
import { finalScore, isWon } from '../../../shared/puzzles/match3/engine/progress.ts';
import { swapOf, type Match3Move } from '../../../shared/puzzles/match3/move.ts';
import type { Match3Settings } from '../../../shared/puzzles/match3/settings.ts';
import { describeCell } from '../../../shared/puzzles/match3/wording.ts';
import { useTimeline } from '../../play/animation.ts';
import type { KindPlay, PlayViewProps } from '../../play/contract.ts';
import { PlayLayout } from '../../play/Hud.tsx';
import { CellMarks } from '../../play/stage/CellMarks.tsx';
import { HintMarks } from '../../play/stage/HintMarks.tsx';
import { PlayStage } from '../../play/stage/PlayStage.tsx';
import { useStateFor } from '../../play/use-state-for.ts';
import { turnFilm } from './play/director.ts';
import { bounceFilm, isSameCell, stillFilm } from './play/film.ts';
import { FilmNode } from './play/FilmNode.tsx';
import { Scoreboard } from './play/Scoreboard.tsx';

/** A longer cascade is shown faster, to fit in this many milliseconds. */
const LONGEST_TURN = 8000;
/** A turn that churns a huge board could not be followed by eye, so only its result is shown. */
const MOST_EVENTS = 8000;

/** A piece in hand, or a swap that is bouncing back. */
interface Gesture {
  picked?: Cell;
  refused?: Match3Move;
}

export const match3Play: KindPlay = {
  View: PlayView,
  gestures: [[msg('Swap with a neighbour'), msg('Shift+Arrows')]],
};

function PlayView(props: PlayViewProps<Match3Settings, Board, Match3Move, Match3Event>): ReactNode {
  const { level, state: board, turn, settle, play, interactive, instant, hint, replayed } = props;
  const [gesture, setGesture] = useStateFor<Gesture>(board);
  const { picked = null, refused = null } = gesture ?? {};

  const film = useMemo(() => {
    if (turn && turn.events.length <= MOST_EVENTS) return turnFilm(turn.before, turn.events);
    return refused ? bounceFilm(board, refused.from, refused.to) : stillFilm(board);
  }, [board, turn, refused]);
  const speed = Math.max(1, film.duration / LONGEST_TURN);
  const time = speed * useTimeline(turn ?? refused, film.duration / speed, turn ? settle : () => setGesture(null));
  const standing = film.standings.findLast((candidate) => candidate.time <= time) ?? film.standings[0];
  const score = !turn && isWon(board) ? finalScore(board.score, board.movesLeft) : standing.score;

  const canMove = (cell: Cell): boolean => isFree(board, indexOf(board.layout, ...cell));

  /** While pieces still move, the player has not seen the board that a swap would be made on, so input only skips ahead. */
  function isReady(): boolean {
    if (turn) settle();
    return interactive && time >= film.restsAt;
  }

  function swap(move: Match3Move): void {
    const bounces = !play(move) && !instant && canMove(move.from) && canMove(move.to);
    setGesture(bounces ? { refused: move } : null);
  }

  function onTap({ x, y }: Point): void {
    const cell: Cell = [x, y];
    if (!isReady()) return;
    if (!canMove(cell) || (picked && isSameCell(picked, cell))) setGesture(null);
    else if (picked && swapOf(board.layout, { from: picked, to: cell })) swap({ from: picked, to: cell });
    else setGesture({ picked: cell });
  }

  return (
    <PlayLayout
      hud={<Scoreboard settings={level.settings} movesLeft={board.movesLeft} standing={{ ...standing, score }} />}
    >
      <PlayStage
        level={level}
        attention={hint?.cells ?? (replayed && [replayed.from, replayed.to])}
        onTap={onTap}
        onSwipe={(from, to) => isReady() && swap({ from: [from.x, from.y], to: [to.x, to.y] })}
        describe={({ x, y }) => describeCell(board, indexOf(board.layout, x, y))}
      >
        <FilmNode level={level} film={film} time={time} picked={picked} />
        {hint && !turn && <HintMarks cells={hint.cells} />}
        {picked && <CellMarks cells={[picked]} color="#ffffff" />}
      </PlayStage>
    </PlayLayout>
  );
}
