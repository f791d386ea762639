import { Eye, Flag } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { pointAt, type Point } from '../../../shared/grid/grid.ts';
import { msg, t } from '../../../shared/messages.ts';
import type { Cell } from '../../../shared/puzzles/contract.ts';
import { minesArt } from '../../../shared/puzzles/mines/art.ts';
import { coverAt, COVERED, OPEN } from '../../../shared/puzzles/mines/covers.ts';
import { neighboursOf } from '../../../shared/puzzles/mines/field.ts';
import { outcomeOf, type MinesEvent, type MinesMove, type MinesState } from '../../../shared/puzzles/mines/game.ts';
import { isPainted, type MinesSettings } from '../../../shared/puzzles/mines/level.ts';
import { kindCommandPlace } from '../../play/commands.ts';
import type { KindPlay, PlayViewProps } from '../../play/contract.ts';
import { Clock, Counter, HudButton, PlayLayout } from '../../play/Hud.tsx';
import { HintMarks } from '../../play/stage/HintMarks.tsx';
import { PlayStage } from '../../play/stage/PlayStage.tsx';
import { useStateFor } from '../../play/use-state-for.ts';
import { describeCell } from './faces.ts';
import { Minefield } from './Minefield.tsx';

export const minesPlay: KindPlay = {
  View: PlayView,
  instructions: () => [
    msg(
      'Open every cell without a mine. A number counts the mines around it. A right click or a long touch plants a flag.',
    ),
  ],
  replayReasons: { lost: () => msg('A mine was opened.') },
  commands: [
    {
      ...kindCommandPlace,
      id: 'play.mines.flag',
      label: msg('Flag the Cell at the Cursor'),
      icon: Flag,
      shortcuts: ['F'],
      run: ({ board }) => board.current?.secondaryAtCursor(),
    },
  ],
};

function PlayView(props: PlayViewProps<MinesSettings, MinesState, MinesMove, MinesEvent>): ReactNode {
  const { level, state, turn, settle, play, interactive, hint, allowsHints, replayed, seconds } = props;
  const { field, covers } = state;
  const [flagging, setFlagging] = useState(false);
  const [showsMines, setShowsMines] = useStateFor<boolean>(state);
  const [held, setHeld] = useState<Point | null>(null);
  const [hovered, setHovered] = useState<Point | null>(null);

  const outcome = outcomeOf(state);
  const start = state.start !== null && coverAt(covers, state.start) !== OPEN ? pointAt(field, state.start) : null;
  const pointedOut = hint?.move ?? replayed ?? start;

  const indexOf = ({ x, y }: Point): number => y * field.width + x;
  const isOpen = (point: Point): boolean => coverAt(covers, indexOf(point)) === OPEN;
  const act = (type: MinesMove['type'], { x, y }: Point): void => {
    if (interactive) play({ type, x, y });
  };
  const coversUnder = (point: Point): number[] => {
    const cells = isOpen(point) ? [...neighboursOf(field, indexOf(point))] : [indexOf(point)];
    return cells.filter((cell) => coverAt(covers, cell) === COVERED);
  };
  const hinted = (open: boolean): Cell[] => (hint?.cells ?? []).filter(([x, y]) => isOpen({ x, y }) === open);
  const minesLeft = outcome?.result === 'won' ? 0 : state.mineCount - state.flagCount;

  const hud = (
    <>
      <Counter label={t('Mines // that are left')} art={minesArt.mine} value={minesLeft} urgent={minesLeft < 0} />
      <Clock seconds={seconds[0]} />
      {outcome?.result === 'lost' && isPainted(level) && allowsHints ? (
        <HudButton
          label={t('Show mines')}
          tooltip={t('The next game has the same mines, so this gives the answer away')}
          icon={Eye}
          pressed={showsMines === true}
          onClick={() => setShowsMines(!showsMines)}
        />
      ) : (
        <HudButton
          label={t('Flag mode')}
          tooltip={t('A tap plants a flag, as a right click, a long touch or F does')}
          icon={Flag}
          pressed={flagging}
          disabled={!interactive}
          onClick={() => setFlagging(!flagging)}
        />
      )}
    </>
  );
  return (
    <PlayLayout hud={hud}>
      <PlayStage
        level={level}
        attention={pointedOut ? [[pointedOut.x, pointedOut.y]] : []}
        onTap={(cell) => act(isOpen(cell) ? 'chord' : flagging ? 'flag' : 'open', cell)}
        onSecondary={(cell) => act(flagging ? 'open' : 'flag', cell)}
        onMiddle={(cell) => act('chord', cell)}
        onPress={setHeld}
        onHover={setHovered}
        describe={(cell) => describeCell(state, cell)}
      >
        <Minefield
          {...{ state, turn, settle }}
          keepsSecret={isPainted(level) && !showsMines}
          pressed={interactive && held ? coversUnder(held) : []}
          hovered={interactive ? hovered : null}
        />
        <HintMarks cells={hinted(false)} clues={hinted(true)} />
      </PlayStage>
    </PlayLayout>
  );
}
