import { Check, Footprints } from 'lucide-react';
import type { ReactNode } from 'react';
import { t, translate } from '../../../../shared/messages.ts';
import { goalTile } from '../../../../shared/puzzles/match3/art.ts';
import type { Board } from '../../../../shared/puzzles/match3/engine/board.ts';
import { starsFor } from '../../../../shared/puzzles/match3/engine/progress.ts';
import { nameOfGoal } from '../../../../shared/puzzles/match3/wording.ts';
import { Counter, Stars } from '../../../play/Hud.tsx';
import type { Standing } from './film.ts';
import styles from './play.module.css';

const LAST_MOVES = 3;

export function Scoreboard({ board, standing: { score, remaining } }: { board: Board; standing: Standing }): ReactNode {
  const { movesLeft } = board;
  const { settings, context } = board.layout;
  const met = <Check color="var(--good)" strokeWidth={3} size={20} role="img" aria-label={t('done')} />;
  return (
    <>
      <Counter
        label={t('Moves // that are left')}
        icon={Footprints}
        value={movesLeft}
        urgent={movesLeft <= LAST_MOVES}
      />
      {settings.goals.map((goal, index) => (
        <div key={index} className={styles.marker} data-goal={index}>
          <Counter
            label={goal.type === 'score' ? t('Points to go') : translate(nameOfGoal(goal, context))}
            art={goalTile(goal, context)}
            value={remaining[index] || met}
          />
        </div>
      ))}
      <Counter label={t('Score')} value={score} />
      <Stars earned={starsFor(score, settings.stars)} />
    </>
  );
}
