import type Konva from 'konva';
import { useMemo, useRef, useState, type ReactNode } from 'react';
import { Group } from 'react-konva';
import type { Point } from '../../../../shared/grid/grid.ts';
import type { Cell } from '../../../../shared/puzzles/contract.ts';
import { goalTile } from '../../../../shared/puzzles/match3/art.ts';
import type { Board } from '../../../../shared/puzzles/match3/engine/board.ts';
import type { Match3Event } from '../../../../shared/puzzles/match3/engine/events.ts';
import { finalScore, isWon } from '../../../../shared/puzzles/match3/engine/progress.ts';
import type { Match3Move } from '../../../../shared/puzzles/match3/move.ts';
import type { Match3Settings } from '../../../../shared/puzzles/match3/settings.ts';
import { canSwap, canTap, groupAt } from '../../../../shared/puzzles/match3/view.ts';
import { describeCell } from '../../../../shared/puzzles/match3/wording.ts';
import { useTimeline } from '../../../play/animation.ts';
import type { PlayViewProps } from '../../../play/contract.ts';
import { CellMarks } from '../../../play/stage/CellMarks.tsx';
import { HintMarks } from '../../../play/stage/HintMarks.tsx';
import { PlayStage } from '../../../play/stage/PlayStage.tsx';
import { useStateFor } from '../../../play/use-state-for.ts';
import { distance } from './blasts.ts';
import { turnFilm } from './director.ts';
import { isSameCell, refusalFilm, stillFilm, type Standing } from './film.ts';
import { FilmNode } from './FilmNode.tsx';
import { Pickups } from './Pickups.tsx';
import styles from './play.module.css';

/** A longer cascade is shown faster, to fit in this many milliseconds. */
const LONGEST_TURN = 8000;
/** A turn with more events than this is too busy to follow, so only its result is shown. */
const MOST_EVENTS = 8000;

export type Match3PlayProps = PlayViewProps<Match3Settings, Board, Match3Move, Match3Event>;

export interface AnimatedBoardProps extends Omit<Match3PlayProps, 'seconds'> {
  takesFocus?: boolean;
  /** Lays out the stage beside the goals. A goal's picture goes in an element with its index as `data-goal`. */
  children: (stage: ReactNode, standing: Standing) => ReactNode;
}

/** A piece that is being dragged, or a move that is bouncing back. */
interface Gesture {
  picked?: Cell;
  refused?: Match3Move;
}

/** A board that takes moves and shows them, in a game or in the piece dialog. */
export function AnimatedBoard(props: AnimatedBoardProps): ReactNode {
  const { level, state: board, turn, settle, play, interactive, instant, hint, replayed, takesFocus, children } = props;
  const { layout } = board;
  const [gesture, setGesture] = useStateFor<Gesture>(board);
  const { picked = null, refused = null } = gesture ?? {};
  const [hovered, setHovered] = useState<Point | null>(null);
  const anchor = useRef<Konva.Group>(null);
  const surroundings = useRef<HTMLDivElement>(null);

  const film = useMemo(() => {
    if (turn && turn.events.length <= MOST_EVENTS) return turnFilm(turn.before, turn.events);
    return refused ? refusalFilm(board, refused.from, refused.to) : stillFilm(board);
  }, [board, turn, refused]);
  const speed = Math.max(1, film.duration / LONGEST_TURN);
  const time = speed * useTimeline(turn ?? refused, film.duration / speed, turn ? settle : () => setGesture(null));
  const standing = film.standings.findLast((candidate) => candidate.time <= time) ?? film.standings[0];
  const score = !turn && isWon(board) ? finalScore(board.score, board.movesLeft, layout.scoring) : standing.score;
  const tiles = useMemo(() => layout.settings.goals.map((goal) => goalTile(goal, layout.context)), [layout]);
  const pointedAt: Cell | null = hovered && interactive && !turn ? [hovered.x, hovered.y] : null;
  const group = pointedAt && canTap(board, pointedAt) ? groupAt(board, pointedAt) : [];

  /** While pieces still move, the player has not seen the board that a move would be made on, so input only skips ahead. */
  function isReady(): boolean {
    if (turn) settle();
    return interactive && time >= film.restsAt;
  }

  function attempt(move: Match3Move): void {
    const isNear = layout.isTapped || (canSwap(board, move.from) && canSwap(board, move.to));
    setGesture(!play(move) && !instant && isNear ? { refused: move } : null);
  }

  function onTap({ x, y }: Point): void {
    const cell: Cell = [x, y];
    if (!isReady()) return;
    if (picked && distance(picked, cell) === 1 && canSwap(board, cell)) attempt({ from: picked, to: cell });
    else if (layout.isTapped || canTap(board, cell)) attempt({ from: cell, to: cell });
    else if (!canSwap(board, cell) || (picked && isSameCell(picked, cell))) setGesture(null);
    else setGesture({ picked: cell });
  }

  function onSwipe(from: Point, to: Point): void {
    if (isReady()) attempt({ from: [from.x, from.y], to: [to.x, to.y] });
  }

  const stage = (
    <PlayStage
      level={level}
      takesFocus={takesFocus}
      attention={hint?.cells ?? (replayed && [replayed.from, replayed.to])}
      onTap={onTap}
      {...(layout.isTapped ? { onHover: setHovered } : { onSwipe })}
      describe={({ x, y }) => describeCell(board, [x, y])}
    >
      <Group ref={anchor}>
        <FilmNode level={level} layout={layout} film={film} time={time} lifted={picked ? [picked] : group} />
      </Group>
      {hint && !turn && <HintMarks cells={hint.cells} />}
      {picked && <CellMarks cells={[picked]} color="#ffffff" />}
    </PlayStage>
  );
  return (
    <div ref={surroundings} className={styles.marker}>
      {children(stage, { ...standing, score })}
      {film.pickups.length > 0 && (
        <Pickups pickups={film.pickups} {...{ speed, tiles }} board={anchor} goals={surroundings} />
      )}
    </div>
  );
}
