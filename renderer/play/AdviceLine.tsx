import { Lightbulb, LoaderCircle, TriangleAlert, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { msg, t, translate } from '../../shared/messages.ts';
import { actorOf } from '../../shared/puzzles/session.ts';
import { Button } from '../ui/Button.tsx';
import styles from './AdviceLine.module.css';
import { undoBringsGameBack } from './game-controller.ts';
import type { RunningGame } from './use-game.ts';

const thoughts = {
  hint: msg('Looking for a hint…'),
  reply: msg('The computer is thinking…'),
  move: msg('Working out the move…'),
};

interface AdviceLineProps {
  game: RunningGame;
  notes?: string;
  /** How to play. */
  instructions?: string;
}

/**
 * Hints, what the computer is doing, or else how to play and the level's notes. It has a place of a fixed size, so it
 * never covers a cell and the board never moves under the pointer.
 */
export function AdviceLine({ game, notes, instructions }: AdviceLineProps): ReactNode {
  const advice = adviceFor(game);
  const note = [instructions, notes].filter(Boolean).join('\n');
  return (
    <div className={styles.advice} role="group" aria-label={t('Messages')} tabIndex={(advice ?? note) ? 0 : undefined}>
      <div role="status" aria-label={t('Advice')}>
        {advice}
      </div>
      {!advice && note && <p role="note">{note}</p>}
    </div>
  );
}

function adviceFor({ controller, status }: RunningGame): ReactNode {
  const { hint, thinking, trouble, session } = status;
  if (trouble) {
    return (
      <p data-tone="trouble">
        <TriangleAlert />
        {translate(trouble)}
        {actorOf(session) === 'opponent' && <Button onClick={() => controller.requestReply()}>{t('Try again')}</Button>}
      </p>
    );
  }
  if (thinking) {
    return (
      <p data-tone="thinking">
        <LoaderCircle />
        {translate(thoughts[thinking])}
        {thinking === 'move' && <Button onClick={() => controller.cancelMove()}>{t('Cancel')}</Button>}
      </p>
    );
  }
  if (hint && !session.paused) {
    return (
      <p data-tone="hint">
        <Lightbulb />
        {translate(hint.explanation)}
      </p>
    );
  }
  if (!undoBringsGameBack(status)) return null;
  return (
    <p>
      <Undo2 />
      {t('Undo brings back the game that you left.')}
    </p>
  );
}
