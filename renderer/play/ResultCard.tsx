import { ArrowLeft, ArrowRight, Frown, Handshake, RotateCcw, Trophy } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { msg, t, translate } from '../../shared/messages.ts';
import type { Outcome } from '../../shared/puzzles/rules.ts';
import { Button } from '../ui/Button.tsx';
import { Note } from '../ui/layout.tsx';
import type { KindPlay } from './contract.ts';
import { canUndo, type GameStatus } from './game-controller.ts';
import { formatTime, Stars } from './Hud.tsx';
import styles from './ResultCard.module.css';

const results = {
  won: { title: msg('You won'), replayed: msg('Level won'), Icon: Trophy },
  lost: { title: msg('You lost'), replayed: msg('Level lost'), Icon: Frown },
  drawn: { title: msg('Draw'), replayed: msg('Draw'), Icon: Handshake },
};

export interface ResultCardProps {
  outcome: Outcome;
  status: GameStatus;
  kind?: KindPlay;
  winWarning?: string;
  onAgain: () => void;
  onNext?: () => void;
  /** Takes the place of Next level. */
  exit?: { label: string; run: () => void };
  /** Shown after the buttons. */
  children?: ReactNode;
}

/** It takes the place of the advice line, so that the final position stays in view. */
export function ResultCard(props: ResultCardProps): ReactNode {
  const { outcome, status, kind, winWarning, onAgain, onNext, exit, children } = props;
  const { session } = status;
  const card = useRef<HTMLElement>(null);
  // The card takes the focus, not a button: a key that was still meant for the board must not leave the level.
  useEffect(() => card.current?.focus({ preventScroll: true }), []);

  const { title, replayed, Icon } = results[outcome.result];
  const reason =
    (session.recording && kind?.replayReasons?.[outcome.result]?.(session.state as never)) ?? outcome.reason;
  const won = outcome.result === 'won';
  const seconds = Math.floor(session.elapsed.reduce((sum, side) => sum + side) / 1000);
  const hints = session.hintsUsed;
  const facts = [
    !session.recording && formatTime(seconds),
    hints > 0 && t('{hints, plural, one {# hint} other {# hints}}', { hints }),
  ];
  return (
    <div className={styles.place}>
      <section ref={card} className={styles.card} aria-label={t('Result')} data-result={outcome.result} tabIndex={-1}>
        <div className={styles.news}>
          <span className={styles.medal}>
            <Icon size={22} />
          </span>
          <div role="alert">
            <div className={styles.heading}>
              <h2>{translate(outcome.title ?? (session.recording ? replayed : title))}</h2>
              {won && outcome.stars !== undefined && <Stars earned={outcome.stars} size={20} />}
              <small>{facts.filter(Boolean).join(' · ')}</small>
            </div>
            <p>
              {translate(reason)}{' '}
              {outcome.isDeadEnd && !session.recording && canUndo(status) && t('Undo to try another way.')}
            </p>
            {won && winWarning && <Note tone="warning">{winWarning}</Note>}
          </div>
        </div>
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
        {children}
      </section>
    </div>
  );
}
