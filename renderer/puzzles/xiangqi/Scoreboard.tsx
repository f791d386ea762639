import { ArrowUpDown, Play, Target } from 'lucide-react';
import type { ReactNode } from 'react';
import { t, translate } from '../../../shared/messages.ts';
import { movesLeft, type XiangqiState } from '../../../shared/puzzles/xiangqi/game.ts';
import { GENERAL, pieceOf, SIDE_NAMES, SIDES } from '../../../shared/puzzles/xiangqi/pieces.ts';
import { pieceArt, styleOf } from '../../../shared/puzzles/xiangqi/scene.ts';
import { Clock, Counter, HudButton } from '../../play/Hud.tsx';

export interface ScoreboardProps {
  state: XiangqiState;
  seconds: readonly number[];
  inCheck: boolean;
  interactive: boolean;
  turned: boolean;
  onStart: () => void;
  onTurn: () => void;
}

export function Scoreboard({
  state,
  seconds,
  inCheck,
  interactive,
  turned,
  onStart,
  onTurn,
}: ScoreboardProps): ReactNode {
  const { settings, setup, started, ending } = state;
  return (
    <>
      {started || ending ? (
        <Counter
          label={inCheck ? translate(SIDE_NAMES[setup.side]) : t('To move // it is this side’s turn')}
          value={inCheck ? t('In check') : translate(SIDE_NAMES[setup.side])}
          art={pieceArt(pieceOf(setup.side, GENERAL), styleOf(settings))}
          urgent={inCheck}
        />
      ) : (
        <HudButton
          label={t('Start')}
          variant="primary"
          icon={Play}
          tooltip={t('Start the game and the clocks')}
          shortcut="Enter"
          disabled={!interactive}
          onClick={onStart}
        />
      )}
      {SIDES.map((side) => (
        <Clock
          key={side}
          label={t('{side} clock', { side: SIDE_NAMES[side] })}
          seconds={seconds[side]}
          limit={settings.clockSeconds}
          active={started && !ending && side === setup.side}
        />
      ))}
      {settings.goal === 'mate' && !ending && <Counter label={t('Mate in')} icon={Target} value={movesLeft(state)} />}
      <HudButton
        label={t('Turn board')}
        icon={ArrowUpDown}
        tooltip={t("Show the board from Black's side")}
        pressed={turned}
        onClick={onTurn}
      />
    </>
  );
}
