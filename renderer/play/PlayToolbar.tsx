import { ArrowLeft, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { msg, t, translate, type Message } from '../../shared/messages.ts';
import { hintsLeft, usesSeed } from '../../shared/puzzles/session.ts';
import { Button, IconButton, type IconButtonProps } from '../ui/Button.tsx';
import { gameCommands } from './commands.ts';
import type { KindPlay, PlayCommand, PlayTarget } from './contract.ts';
import type { GameStatus } from './game-controller.ts';
import styles from './PlayHost.module.css';
import { TesterActions } from './TesterActions.tsx';

export interface PlayToolbarProps {
  target: PlayTarget;
  status: GameStatus;
  kind?: KindPlay;
  tools?: ReactNode;
  isForTesters?: boolean;
  exitLabel: string;
  onExit: () => void;
}

export function describeReplay(move: number, moves: number): Message {
  return msg('Replay, move {move} of {moves}', { move, moves });
}

export function PlayToolbar(props: PlayToolbarProps): ReactNode {
  const { target, status, kind, tools, isForTesters, exitLabel, onExit } = props;
  const { session, options } = status;
  const { level, seed, recording, history, paused } = session;
  const { undo, restart, newSeed, hint, pause, stepBack, stepForward, takeOver, instant } = gameCommands;
  const hints = hintsLeft(session);
  const seedText = usesSeed(session) ? t('Seed {seed}', { seed: String(seed) }) : undefined;

  /** A menu says "Undo Move". Beside the board, "Undo" is enough. */
  const button = (
    command: PlayCommand & Pick<IconButtonProps, 'icon'>,
    label: string,
    look?: Partial<IconButtonProps>,
  ): ReactNode => (
    <IconButton
      icon={command.icon}
      label={label}
      shortcut={command.shortcuts?.[0]}
      disabled={command.enabled?.(target) === false}
      onClick={() => command.run(target)}
      {...look}
    />
  );
  const pauseButton = paused ? button(pause, t('Resume'), { icon: Play }) : button(pause, t('Pause'));
  const speedButton = button(instant, t('Instant speed'), { pressed: instant.checked(target) });

  return (
    // Clicking a button leaves the keyboard focus on the board.
    <div
      className={styles.toolbar}
      role="group"
      aria-label={t('Play controls')}
      onMouseDown={(event) => event.preventDefault()}
    >
      <IconButton icon={ArrowLeft} label={exitLabel} shortcut="Escape" onClick={onExit} />
      <div className={styles.title}>
        <strong title={seedText}>{level.name}</strong>
        <span>
          {recording
            ? translate(
                kind?.replayPosition?.(history.length, recording.length) ??
                  describeReplay(history.length, recording.length),
              )
            : !isForTesters && seedText}
        </span>
      </div>
      {tools}
      {recording ? (
        <>
          <input
            type="range"
            className={styles.seek}
            aria-label={t('Replay position')}
            title={t('Go to any move')}
            max={recording.length}
            value={history.length}
            onMouseDown={(event) => event.stopPropagation()}
            onChange={(event) => target.controller.seek(event.target.valueAsNumber)}
          />
          <div className={styles.actions}>
            {button(restart, t('Restart'))}
            {button(stepBack, t('Step back'))}
            {pauseButton}
            {button(stepForward, t('Step forward'))}
            {speedButton}
            <Button
              disabled={!takeOver.enabled(target)}
              icon={takeOver.icon}
              tooltip={t('Stop the replay and go on by yourself')}
              onClick={() => takeOver.run(target)}
            >
              {t('Play from here')}
            </Button>
          </div>
        </>
      ) : isForTesters ? (
        <TesterActions target={target} status={status} />
      ) : (
        <div className={styles.actions}>
          {options.undo && button(undo, t('Undo'))}
          {button(restart, t('Restart'))}
          {usesSeed(session) && !options.newSeeds && button(newSeed, t('New seed'))}
          {options.hints && (
            <span className={styles.counted}>
              {button(hint, t('Hint'))}
              {Number.isFinite(hints) && <small>{hints}</small>}
            </span>
          )}
          {pauseButton}
          {speedButton}
        </div>
      )}
    </div>
  );
}
