import { Footprints } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { Arrow, Shape } from 'react-konva';
import { shownName } from '../../../shared/default-names.ts';
import type { Point } from '../../../shared/grid/grid.ts';
import { boundsOf, contains, grow } from '../../../shared/grid/rect.ts';
import { msg, t, type Localizable } from '../../../shared/messages.ts';
import { findPiece, labelOf, type GameData } from '../../../shared/puzzles/scripted/game.ts';
import type { ScriptedSettings, ScriptedState } from '../../../shared/puzzles/scripted/index.ts';
import { gameOf } from '../../../shared/puzzles/scripted/level.ts';
import { arrowMoves, cellsOfMove } from '../../../shared/puzzles/scripted/moves.ts';
import { pictureOf } from '../../../shared/puzzles/scripted/pictures.ts';
import type { ArrowMove, ScriptMove } from '../../../shared/sandbox/script-types.ts';
import { useArt } from '../../art/store.ts';
import { useTimeline } from '../../play/animation.ts';
import type { KindPlay, PlayViewProps } from '../../play/contract.ts';
import { Counter, PlayLayout } from '../../play/Hud.tsx';
import { CellMarks } from '../../play/stage/CellMarks.tsx';
import { useStageView } from '../../play/stage/context.ts';
import { HINT_COLOR, HintMarks } from '../../play/stage/HintMarks.tsx';
import { PlayStage } from '../../play/stage/PlayStage.tsx';
import { useSpriteImages } from '../../play/stage/sprite-image.ts';
import type { StageHandlers } from '../../play/stage/use-stage-input.ts';
import { useStateFor } from '../../play/use-state-for.ts';
import { instructions } from './instructions.ts';
import { durationOf, motionsOf, poseAt, type Pose } from './motion.ts';

type Props = PlayViewProps<ScriptedSettings, ScriptedState, ScriptMove, never>;

const PICKED_COLOR = '#ffb01f';

export const scriptedPlay: KindPlay = { View: PlayView, instructions };

function PlayView({ level, state, turn, settle, play, interactive, hint }: Props): ReactNode {
  const game = gameOf(level, useArt())?.data;
  const { view, counters, made, setup } = state;
  const motions = useMemo(() => turn && motionsOf(turn.before.view, view, turn.move), [turn, view]);
  const duration = motions ? durationOf(motions) : 0;
  const time = useTimeline(turn, duration, settle);
  const [picked, setPicked] = useStateFor<Point>(state);
  if (!game) return null;

  const poses = (motions ?? view.map((at) => ({ piece: at.piece, from: at, to: at }))).map((motion) =>
    poseAt(motion, duration ? time / duration : 1),
  );
  // The topmost piece with an id is assumed to be the one that the arrows steer.
  const steered = setup.input === 'arrows' ? view.findLast(({ id }) => id !== undefined) : undefined;
  const steeredNow = motions?.find(({ to }) => to === steered);
  const piecesAt = (cell: Point): string[] =>
    view.filter(({ x, y }) => x === cell.x && y === cell.y).map(({ piece }) => piece);

  const go = (way: Point): void => {
    const move = arrowToward(way);
    if (move && interactive) play(move);
  };
  const drag = (from: Point, to: Point): void => {
    if (interactive && (from.x !== to.x || from.y !== to.y)) play([from.x, from.y, to.x, to.y]);
  };
  const handlers: Record<NonNullable<typeof setup.input>, StageHandlers> = {
    arrows: {
      // A held key walks at the pace of the animation. Of two keys, the later one counts.
      onStep: (choices, repeat) =>
        repeat && turn ? undefined : go(choices.find(({ x, y }) => !x !== !y) ?? { x: 0, y: 0 }),
      onFlick: go,
      onTap: ({ x, y }) =>
        go({ x: x - (steered?.x ?? (level.width - 1) / 2), y: y - (steered?.y ?? (level.height - 1) / 2) }),
    },
    tap: { onTap: ({ x, y }) => interactive && play([x, y]) },
    drag: {
      onTap(cell) {
        const isPicked = cell.x === picked?.x && cell.y === picked.y;
        // If the move is legal, the next state drops the pick.
        setPicked(interactive && !isPicked && (!picked || piecesAt(cell).length > 0) ? cell : null);
        if (picked) drag(picked, cell);
      },
      onLift(cell) {
        if (interactive) setPicked(cell);
        return interactive;
      },
      onDrop(from, to) {
        setPicked(null);
        drag(from, to);
      },
      onSwipe: drag,
    },
  };

  const describe = (cell: Point): Localizable => {
    const names = piecesAt(cell).map((name) => shownName(labelOf(findPiece(game.outline, name) ?? { name })));
    return names.length > 0 ? msg('{things}', { things: names }) : msg('Empty');
  };
  const hud = (
    <>
      <Counter label={t('Moves // made so far')} icon={Footprints} value={made.length} />
      {Object.entries(counters).map(([label, value]) => (
        <Counter key={label} label={label} value={value} />
      ))}
    </>
  );
  return (
    <PlayLayout hud={hud}>
      <PlayStage
        level={level}
        bounds={game.outline.board ? undefined : grow(boundsOf(level), 0.2)}
        follow={steeredNow ? poseAt(steeredNow, duration ? time / duration : 1) : steered}
        attention={hint?.cells}
        describe={describe}
        {...handlers[setup.input ?? 'tap']}
      >
        <Pieces game={game} poses={poses} />
        {hint && <HintMarks cells={hint.cells} />}
        {hint?.move && <HintArrow move={hint.move} steered={steered} />}
        {picked && <CellMarks cells={[[picked.x, picked.y]]} color={PICKED_COLOR} />}
      </PlayStage>
    </PlayLayout>
  );
}

function arrowToward({ x, y }: Point): ArrowMove | undefined {
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? 'left' : 'right';
  return y === 0 ? undefined : y < 0 ? 'up' : 'down';
}

/** One node draws them all, as a level may have thousands. */
function Pieces({ game, poses }: { game: GameData; poses: readonly Pose[] }): ReactNode {
  const imageOf = useSpriteImages();
  const visible = grow(useStageView().visible, 1);
  const pictures = useMemo(() => new Map(game.outline.pieces.map(({ name }) => [name, pictureOf(game, name)])), [game]);
  return (
    <Shape
      listening={false}
      sceneFunc={(context) => {
        for (const { piece, x, y, scale, opacity } of poses) {
          if (!contains(visible, x, y)) continue;
          context.globalAlpha = opacity;
          context.drawImage(imageOf(pictures.get(piece) ?? ''), x + (1 - scale) / 2, y + (1 - scale) / 2, scale, scale);
        }
      }}
    />
  );
}

function HintArrow({ move, steered }: { move: ScriptMove; steered?: Point }): ReactNode {
  let points = cellsOfMove(move).flat();
  if (typeof move === 'string' && steered) {
    points = [0.4, 1.05].flatMap((reach) => [
      steered.x + reach * arrowMoves[move].x,
      steered.y + reach * arrowMoves[move].y,
    ]);
  }
  if (points.length < 4) return null;
  const shape = {
    x: 0.5,
    y: 0.5,
    points,
    pointerLength: 0.2,
    pointerWidth: 0.22,
    lineCap: 'round',
    lineJoin: 'round',
    listening: false,
  } as const;
  return (
    <>
      <Arrow {...shape} stroke="#1a1020" strokeWidth={0.17} />
      <Arrow {...shape} stroke={HINT_COLOR} fill={HINT_COLOR} strokeWidth={0.1} />
    </>
  );
}
