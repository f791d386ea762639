import { ArrowLeft, ArrowRight, Frown, Handshake, RotateCcw, Trophy, X } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { msg, t, translate } from '../../shared/messages.ts';
import type { Outcome } from '../../shared/puzzles/rules.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Note } from '../ui/layout.tsx';
import { Confetti } from './Confetti.tsx';
import { canUndo, type GameStatus } from './game-controller.ts';
import { formatTime, Stars } from './Hud.tsx';
import styles from './ResultCard.module.css';

const results = {
  won: { title: msg('You won'), Icon: Trophy },
  lost: { title: msg('You lost'), Icon: Frown },
  drawn: { title: msg('Draw'), Icon: Handshake },
};

export interface ResultCardProps {
  outcome: Outcome;
  status: GameStatus;
  instant: boolean;
  winWarning?: string;
  onAgain: () => void;
  onNext?: () => void;
  /** Takes the place of Next level. */
  exit?: { label: string; run: () => void };
  /** Shown under the buttons. */
  children?: ReactNode;
}

export function ResultCard(props: ResultCardProps): ReactNode {
  const { outcome, status, instant, winWarning, onAgain, onNext, exit, children } = props;
  const { session } = status;
  const [folded, setFolded] = useState(false);
  const card = useRef<HTMLElement>(null);
  // The card takes the focus, not a button: a key that was still meant for the board must not leave the level.
  useEffect(() => card.current?.focus({ preventScroll: true }), [folded]);

  const { title, Icon } = results[outcome.result];
  const won = outcome.result === 'won';
  const seconds = Math.floor(session.elapsed.reduce((sum, side) => sum + side) / 1000);
  const hints = session.hintsUsed;
  const facts = [
    !session.recording && formatTime(seconds),
    hints > 0 && t('{hints, plural, one {# hint} other {# hints}}', { hints }),
  ];
  return (
    <div className={styles.place} data-folded={folded}>
      {won && !instant && <Confetti />}
      <section ref={card} className={styles.card} aria-label={t('Result')} data-result={outcome.result} tabIndex={-1}>
        {!folded && (
          <>
            <span className={styles.close}>
              <IconButton icon={X} label={t('Look at the board')} onClick={() => setFolded(true)} />
            </span>
            <span className={styles.medal}>
              <Icon size={38} />
            </span>
            {won && outcome.stars !== undefined && (
              <span className={styles.rating}>
                <Stars earned={outcome.stars} size={40} />
              </span>
            )}
          </>
        )}
        <h2>{translate(outcome.title ?? title)}</h2>
        {!folded && (
          <div role="alert">
            <p>{translate(outcome.reason)}</p>
            {outcome.isDeadEnd && !session.recording && canUndo(status) && <p>{t('Undo to try another way.')}</p>}
            <small>{facts.filter(Boolean).join(' · ')}</small>
            {won && winWarning && <Note tone="warning">{winWarning}</Note>}
          </div>
        )}
        <div className={styles.buttons}>
          <Button icon={RotateCcw} variant={exit || (won && onNext) ? 'plain' : 'primary'} onClick={onAgain}>
            {session.recording ? t('Watch again') : t('Play again')}
          </Button>
          {exit && (
            <Button icon={ArrowLeft} variant="primary" onClick={exit.run}>
              {exit.label}
            </Button>
          )}
          {onNext && !exit && (
            <Button icon={ArrowRight} variant={won ? 'primary' : 'plain'} onClick={onNext}>
              {t('Next level')}
            </Button>
          )}
        </div>
        {!folded && children}
      </section>
    </div>
  );
}
