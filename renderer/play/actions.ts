import {
  Dices,
  Lightbulb,
  Pause,
  Play,
  RotateCcw,
  StepBack,
  StepForward,
  Undo2,
  Zap,
  type LucideIcon,
} from 'lucide-react';
import { useEffect, useEffectEvent } from 'react';
import { canStepReplay, canUndo, hintsLeft, outcomeOf } from '../../shared/puzzles/session.ts';
import { canHint } from './game-controller.ts';
import { setInstant } from './speed.ts';
import type { RunningGame } from './use-game.ts';

/** One list of these feeds the toolbar, its tooltips and the keys. */
export interface PlayAction {
  label: string;
  icon: LucideIcon;
  /** The first is shown. */
  keys: readonly string[];
  run: () => void;
  disabled?: boolean;
  pressed?: boolean;
  /** Holding its key does it again and again. */
  repeats?: boolean;
  /** How many uses are left, where they are counted. */
  left?: number;
}

export function playActions({ controller, status }: RunningGame, instant: boolean): PlayAction[] {
  const { session } = status;
  const whilePaused = (run: () => void) => () => {
    controller.pause(true);
    run();
  };
  const restart = { label: 'Restart', icon: RotateCcw, keys: ['R'], run: () => controller.restart() };
  const pause = {
    ...(session.paused ? { label: 'Resume', icon: Play } : { label: 'Pause', icon: Pause }),
    keys: ['P'],
    run: () => controller.pause(!session.paused),
    disabled: !session.paused && outcomeOf(session) !== null,
  };
  const speed = { label: 'Instant speed', icon: Zap, keys: ['I'], run: () => setInstant(!instant), pressed: instant };
  const undo = { keys: ['U', 'Ctrl+Z'], run: () => controller.undo(), disabled: !canUndo(session), repeats: true };

  if (session.recording) {
    return [
      restart,
      { ...undo, label: 'Step back', icon: StepBack, keys: [',', ...undo.keys], run: whilePaused(undo.run) },
      pause,
      {
        label: 'Step forward',
        icon: StepForward,
        keys: ['.'],
        run: whilePaused(() => controller.step()),
        disabled: !canStepReplay(session),
        repeats: true,
      },
      speed,
    ];
  }
  const hints = hintsLeft(session);
  return [
    { ...undo, label: 'Undo', icon: Undo2 },
    restart,
    { label: 'New seed', icon: Dices, keys: ['N'], run: () => controller.restart(freshSeed()) },
    {
      label: 'Hint',
      icon: Lightbulb,
      keys: ['H'],
      run: () => controller.requestHint(),
      disabled: !canHint(status),
      left: Number.isFinite(hints) ? hints : undefined,
    },
    pause,
    speed,
  ];
}

/** Short enough to read out and to type into a level. */
function freshSeed(): number {
  return Math.floor(Math.random() * 1_000_000);
}

/** The keys work wherever the focus is, except in a field, a menu or a dialog. */
export function useActionKeys(actions: readonly PlayAction[]): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const elsewhere = 'input:not([type=range]), textarea, select, [role=menu], [role=dialog]';
    if (event.altKey || event.shiftKey || (event.target instanceof Element && event.target.closest(elsewhere))) return;
    // On a keyboard without Latin letters, a key stands for the one in its place.
    const key = /^[ -~]$/.test(event.key) ? event.key.toUpperCase() : event.code.replace('Key', '');
    const action = actions.find(({ keys }) => keys.includes(event.ctrlKey || event.metaKey ? `Ctrl+${key}` : key));
    if (!action) return;
    event.preventDefault();
    if (!action.disabled && (action.repeats || !event.repeat)) action.run();
  });
  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
