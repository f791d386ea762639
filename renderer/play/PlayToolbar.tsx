import { ArrowLeft, Gamepad2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { outcomeOf } from '../../shared/puzzles/session.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import type { PlayAction } from './actions.ts';
import styles from './PlayHost.module.css';
import type { RunningGame } from './use-game.ts';

export interface PlayToolbarProps {
  game: RunningGame;
  actions: readonly PlayAction[];
  exitLabel: string;
  onExit?: () => void;
}

export function PlayToolbar({ game: { controller, status }, actions, exitLabel, onExit }: PlayToolbarProps): ReactNode {
  const { level, seed, recording, history } = status.session;
  return (
    // A click on a button leaves the keys with the board.
    <div
      className={styles.toolbar}
      role="group"
      aria-label="Play controls"
      onMouseDown={(event) => event.preventDefault()}
    >
      {onExit && <IconButton icon={ArrowLeft} label={exitLabel} shortcut="Escape" onClick={onExit} />}
      <div className={styles.title}>
        <strong>{level.name}</strong>
        <span>{recording ? `Replay, move ${history.length} of ${recording.length}` : `Seed ${seed}`}</span>
      </div>
      {recording && (
        <input
          type="range"
          className={styles.seek}
          aria-label="Replay position"
          title="Go to any move"
          max={recording.length}
          value={history.length}
          onMouseDown={(event) => event.stopPropagation()}
          onChange={(event) => controller.seek(event.target.valueAsNumber)}
        />
      )}
      <div className={styles.actions}>
        {actions.map(({ label, icon, keys, run, left, disabled, pressed }) => (
          <span key={keys[0]} className={styles.action}>
            <IconButton {...{ label, icon, disabled, pressed }} shortcut={keys[0]} onClick={run} />
            {left !== undefined && <small>{left}</small>}
          </span>
        ))}
        {recording && (
          <Button
            disabled={outcomeOf(status.session) !== null}
            icon={Gamepad2}
            tooltip="Stop the replay and go on by yourself"
            onClick={() => controller.takeOver()}
          >
            Play from here
          </Button>
        )}
      </div>
    </div>
  );
}
