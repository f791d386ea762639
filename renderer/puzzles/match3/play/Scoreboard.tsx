import { Check, Footprints } from 'lucide-react';
import type { ReactNode } from 'react';
import { goalPicture } from '../../../../shared/puzzles/match3/art.ts';
import { starsFor } from '../../../../shared/puzzles/match3/engine/progress.ts';
import type { Match3Settings } from '../../../../shared/puzzles/match3/settings.ts';
import { nameOfGoal } from '../../../../shared/puzzles/match3/wording.ts';
import { Counter, Stars } from '../../../play/Hud.tsx';
import type { Standing } from './film.ts';

export interface ScoreboardProps {
  settings: Match3Settings;
  movesLeft: number;
  standing: Standing;
}

const LAST_MOVES = 3;

export function Scoreboard({ settings, movesLeft, standing: { score, remaining } }: ScoreboardProps): ReactNode {
  const met = <Check color="var(--good)" strokeWidth={3} size={20} role="img" aria-label="done" />;
  return (
    <>
      <Counter label="Moves" icon={Footprints} value={movesLeft} urgent={movesLeft <= LAST_MOVES} />
      {settings.goals.map((goal, index) => (
        <Counter
          key={index}
          label={`${nameOfGoal(goal)} to go`}
          art={goalPicture(goal)}
          value={remaining[index] || met}
        />
      ))}
      <Counter label="Score" value={score} />
      <Stars earned={starsFor(score, settings.stars)} />
    </>
  );
}
