import { Flag } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { pointAt, type Point } from '../../../shared/grid/grid.ts';
import type { Cell } from '../../../shared/puzzles/contract.ts';
import { minesArt } from '../../../shared/puzzles/mines/art.ts';
import { coverAt, COVERED, OPEN } from '../../../shared/puzzles/mines/covers.ts';
import { neighboursOf } from '../../../shared/puzzles/mines/field.ts';
import { outcomeOf, type MinesEvent, type MinesMove, type MinesState } from '../../../shared/puzzles/mines/game.ts';
import type { MinesSettings } from '../../../shared/puzzles/mines/level.ts';
import type { PlayViewProps } from '../../play/contract.ts';
import { Clock, Counter, HudButton, PlayLayout } from '../../play/Hud.tsx';
import { CellMarks } from '../../play/stage/CellMarks.tsx';
import { PlayStage } from '../../play/stage/PlayStage.tsx';
import { describeCell } from './faces.ts';
import { Minefield } from './Minefield.tsx';

const CLUE_COLOR = '#c04cff';
const MOST_MARKS = 200;

export function PlayView(props: PlayViewProps<MinesSettings, MinesState, MinesMove, MinesEvent>): ReactNode {
  const { level, state, turn, settle, play, interactive, hint, seconds } = props;
  const { field, covers } = state;
  const [flagging, setFlagging] = useState(false);
  const [held, setHeld] = useState<Point | null>(null);
  const [hovered, setHovered] = useState<Point | null>(null);

  // On a board that scrolls, the camera goes to the start cell, then to each hint and each replayed move.
  const [spotlight, setSpotlight] = useState(state.start === null ? undefined : pointAt(field, state.start));
  const outcome = outcomeOf(state);
  const pointedOut = hint?.move ?? (interactive || outcome ? undefined : turn?.move);
  if (pointedOut && pointedOut !== spotlight) setSpotlight(pointedOut);

  const indexOf = ({ x, y }: Point): number => y * field.width + x;
  const isOpen = (point: Point): boolean => coverAt(covers, indexOf(point)) === OPEN;
  const act = (type: MinesMove['type'], { x, y }: Point): void => {
    if (interactive) play({ type, x, y });
  };
  const coversUnder = (point: Point): number[] => {
    const cells = isOpen(point) ? [...neighboursOf(field, indexOf(point))] : [indexOf(point)];
    return cells.filter((cell) => coverAt(covers, cell) === COVERED);
  };
  const hinted = (open: boolean): Cell[] =>
    (hint?.cells ?? []).filter(([x, y]) => isOpen({ x, y }) === open).slice(0, MOST_MARKS);
  const minesLeft = outcome?.result === 'won' ? 0 : state.mineCount - state.flagCount;

  const hud = (
    <>
      <Counter label="Mines" art={minesArt.mine} value={minesLeft} urgent={minesLeft < 0} />
      <Clock seconds={seconds[0] ?? 0} />
      <HudButton
        label="Flag mode"
        tooltip="A tap plants a flag, as a right click, a long touch or F does"
        icon={Flag}
        pressed={flagging}
        onClick={() => setFlagging(!flagging)}
      />
    </>
  );
  return (
    <PlayLayout hud={hud}>
      <PlayStage
        level={level}
        follow={spotlight}
        onTap={(cell) => act(isOpen(cell) ? 'chord' : flagging ? 'flag' : 'open', cell)}
        onSecondary={(cell) => act(flagging ? 'open' : 'flag', cell)}
        onMiddle={(cell) => act('chord', cell)}
        onPress={setHeld}
        onHover={setHovered}
        describe={(cell) => describeCell(state, cell)}
      >
        <Minefield
          {...{ state, turn, settle }}
          pressed={interactive && held ? coversUnder(held) : []}
          hovered={interactive ? hovered : null}
        />
        <CellMarks cells={hinted(true)} color={CLUE_COLOR} />
        <CellMarks cells={hinted(false)} />
      </PlayStage>
    </PlayLayout>
  );
}
