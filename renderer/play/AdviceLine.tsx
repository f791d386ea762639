import { Lightbulb, LoaderCircle, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { translate } from '../../shared/messages.ts';
import { actorOf } from '../../shared/puzzles/session.ts';
import { Button } from '../ui/Button.tsx';
import styles from './PlayHost.module.css';
import type { RunningGame } from './use-game.ts';

const thoughts = { hint: 'Looking for a hint…', reply: 'The computer is thinking…' };

/** Hints and what the computer is doing. It floats, so that the board never moves under the pointer. */
export function AdviceLine({ game: { controller, status } }: { game: RunningGame }): ReactNode {
  const { hint, thinking, trouble, session } = status;
  return (
    <div className={styles.advice} role="status" aria-label="Advice">
      {trouble && (
        <p data-tone="trouble">
          <TriangleAlert />
          {trouble}
          {actorOf(session) === 'opponent' && <Button onClick={() => controller.requestReply()}>Try again</Button>}
        </p>
      )}
      {thinking && (
        <p data-tone="thinking">
          <LoaderCircle />
          {thoughts[thinking]}
        </p>
      )}
      {hint && !session.paused && (
        <p data-tone="hint">
          <Lightbulb />
          {translate(hint.explanation)}
        </p>
      )}
    </div>
  );
}
