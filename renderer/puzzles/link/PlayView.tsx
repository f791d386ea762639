import { LayoutGrid, Shuffle } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { Group } from 'react-konva';
import type { Point } from '../../../shared/grid/grid.ts';
import { msg, t, type Localizable } from '../../../shared/messages.ts';
import type { Cell } from '../../../shared/puzzles/contract.ts';
import { isTile, spotOf, WALL, type Board } from '../../../shared/puzzles/link/board.ts';
import type { LinkSettings } from '../../../shared/puzzles/link/level.ts';
import { pictureName } from '../../../shared/puzzles/link/pictures.ts';
import type { LinkEvent, LinkMove, LinkState } from '../../../shared/puzzles/link/state.ts';
import { ease, mix, useTimeline } from '../../play/animation.ts';
import { moveCommand } from '../../play/commands.ts';
import type { KindPlay, PlayViewProps } from '../../play/contract.ts';
import { Clock, Counter, HudButton, PlayLayout } from '../../play/Hud.tsx';
import { CellMarks } from '../../play/stage/CellMarks.tsx';
import { HintMarks } from '../../play/stage/HintMarks.tsx';
import { PlayStage } from '../../play/stage/PlayStage.tsx';
import { useStateFor } from '../../play/use-state-for.ts';
import { Button } from '../../ui/Button.tsx';
import { durationOf, restingTiles, tilesDuring } from './frames.ts';
import { PathFlash } from './PathFlash.tsx';
import { Tiles } from './Tiles.tsx';

type Props = PlayViewProps<LinkSettings, LinkState, LinkMove, LinkEvent>;

/** The selected tile. */
interface Picked extends Point {
  /** It has the same picture as the previous tile, but no path joins them. */
  refused: boolean;
}

const PICKED_SCALE = 1.16;
const PICK_MS = 240;

const SHUFFLE_KEY = 'S';

export const linkPlay: KindPlay = {
  View: PlayView,
  instructions: () => [msg('Pick two equal tiles that a line with at most two turns can join. Clear them all.')],
  replayReasons: { won: () => msg('The board is cleared.') },
  commands: [
    moveCommand<LinkState, LinkMove>(
      { id: 'play.link.shuffle', label: msg('Shuffle the Tiles'), icon: Shuffle, shortcuts: [SHUFFLE_KEY] },
      ({ state }) => (state.shufflesLeft > 0 ? 'shuffle' : null),
    ),
  ],
};

function PlayView({
  level,
  state,
  turn,
  settle,
  play,
  interactive,
  instant,
  hint,
  seconds,
  replayed,
}: Props): ReactNode {
  const { board, settings, shufflesLeft } = state;
  const [picked, setPicked] = useStateFor<Picked>(board);
  const valueAt = ({ x, y }: Point): number => board.cells[spotOf(board, x, y)];

  const pick = (cell: Point): void => {
    if (!interactive) return;
    if (!isTile(valueAt(cell)) || (cell.x === picked?.x && cell.y === picked.y)) return setPicked(null);
    const isTwin = picked !== null && valueAt(picked) === valueAt(cell);
    const matched = isTwin && play([picked.x, picked.y, cell.x, cell.y]);
    setPicked(matched ? null : { ...cell, refused: isTwin });
  };
  const describe = (cell: Point): Localizable => {
    const value = valueAt(cell);
    if (!isTile(value)) return value === WALL ? msg('Wall') : msg('Empty');
    const name = pictureName(value);
    return cell.x === picked?.x && cell.y === picked.y ? msg('{name}, picked', { name }) : name;
  };
  const shuffle = { icon: Shuffle, disabled: !interactive || shufflesLeft === 0, onClick: () => play('shuffle') };

  const hud = (
    <>
      <Counter label={t('Pairs left')} icon={LayoutGrid} value={state.tilesLeft / 2} />
      <Clock seconds={seconds[0]} limit={settings.timeLimit} />
      {settings.shuffles > 0 && (
        <HudButton
          label={t('Shuffle ({left})', { left: shufflesLeft })}
          tooltip={t('Mix the tiles')}
          shortcut={SHUFFLE_KEY}
          {...shuffle}
        />
      )}
    </>
  );
  const banner = state.status === 'dead' && shufflesLeft > 0 && (
    <>
      {t('No pair can be joined.')}
      <Button variant="primary" {...shuffle}>
        {t('Shuffle the tiles')}
      </Button>
    </>
  );
  return (
    <PlayLayout hud={hud} banner={banner}>
      <PlayStage
        level={level}
        attention={hint?.cells ?? (replayed && cellsOf(replayed))}
        onTap={pick}
        describe={describe}
      >
        <MovingTiles {...{ board, turn, settle, picked }} />
        {hint && <HintMarks cells={hint.cells} />}
        {picked && <PickedTile picked={picked} picture={valueAt(picked)} instant={instant} />}
      </PlayStage>
    </PlayLayout>
  );
}

function cellsOf(move: LinkMove): Cell[] {
  return move === 'shuffle'
    ? []
    : [
        [move[0], move[1]],
        [move[2], move[3]],
      ];
}

type MovingTilesProps = Pick<Props, 'turn' | 'settle'> & { board: Board; picked: Point | null };

function MovingTiles({ board, turn, settle, picked }: MovingTilesProps): ReactNode {
  const time = useTimeline(turn, durationOf(turn), settle);
  const resting = useMemo(() => restingTiles(board), [board]);
  const tiles = turn ? tilesDuring(board, turn, time) : resting;
  const match = turn?.events.find((event) => event.type === 'match');
  return (
    <>
      <Tiles tiles={tiles.filter(({ x, y }) => x !== picked?.x || y !== picked.y)} />
      {match && <PathFlash path={match.path} time={time} />}
    </>
  );
}

/** It grows, and shakes if it was refused. */
function PickedTile({ picked, picture, instant }: { picked: Picked; picture: number; instant: boolean }): ReactNode {
  const time = useTimeline(instant ? null : picked, PICK_MS);
  const share = instant ? 1 : time / PICK_MS;
  const scale = mix(1, PICKED_SCALE, ease.back(share));
  const x = picked.x + (picked.refused ? 0.1 * Math.sin(share * 4 * Math.PI) : 0);
  return (
    <>
      <Tiles tiles={[{ x, y: picked.y, picture, scale }]} />
      <Group x={x + 0.5} y={picked.y + 0.5} offsetX={0.5} offsetY={0.5} scaleX={scale} scaleY={scale}>
        <CellMarks cells={[[0, 0]]} color="#ffb01f" />
      </Group>
    </>
  );
}
