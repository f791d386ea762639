import {
  Dices,
  Gamepad2,
  Lightbulb,
  Pause,
  RotateCcw,
  StepBack,
  StepForward,
  Undo2,
  Zap,
  ZoomIn,
  ZoomOut,
} from 'lucide-react';
import { msg } from '../../shared/messages.ts';
import { actorOf, canStepReplay, outcomeOf, usesSeed, type Session } from '../../shared/puzzles/session.ts';
import type { GestureHelp } from '../commands/command.ts';
import type { KindPlays, PlayCommand, PlayTarget } from './contract.ts';
import { canHint, canUndo } from './game-controller.ts';
import { restartSeed, seedOtherThan } from './seeds.ts';
import { toggleSpeed } from './speed.ts';

const ZOOM_STEP = 1.25;

const game = { menu: 'play', group: 'game' } as const;
const replay = { menu: 'play', group: 'replay' } as const;
const view = { menu: 'play', group: 'view' } as const;

const sessionOf = ({ controller }: PlayTarget): Session => controller.status.session;
const isReplay = (target: PlayTarget): boolean => sessionOf(target).recording !== null;

/** What a player can do in a game of any kind. */
export const gameCommands = {
  undo: {
    ...game,
    id: 'play.undo',
    label: msg('Undo Move'),
    icon: Undo2,
    shortcuts: ['U', 'Ctrl+Z'],
    repeats: true,
    enabled: (target) => !isReplay(target) && target.controller.acceptsUndo,
    run: ({ controller }) => controller.undo(),
  },
  restart: {
    ...game,
    id: 'play.restart',
    label: msg('Restart'),
    icon: RotateCcw,
    shortcuts: ['R'],
    run: ({ controller }) => controller.restart(restartSeed(controller.status)),
  },
  newSeed: {
    ...game,
    id: 'play.newSeed',
    label: msg('New Seed'),
    icon: Dices,
    shortcuts: ['N'],
    enabled: (target) => !isReplay(target) && usesSeed(sessionOf(target)),
    run: (target) => target.controller.restart(seedOtherThan(sessionOf(target).seed)),
  },
  hint: {
    ...game,
    id: 'play.hint',
    label: msg('Hint'),
    icon: Lightbulb,
    shortcuts: ['H'],
    enabled: ({ controller }) => canHint(controller.status),
    run: ({ controller }) => controller.requestHint(),
  },
  pause: {
    ...game,
    id: 'play.pause',
    label: msg('Pause'),
    icon: Pause,
    shortcuts: ['P'],
    enabled: (target) => sessionOf(target).paused || !outcomeOf(sessionOf(target)),
    checked: (target) => sessionOf(target).paused,
    run: (target) => target.controller.pause(!sessionOf(target).paused),
  },
  stepBack: {
    ...replay,
    id: 'play.stepBack',
    label: msg('Step Replay Back'),
    icon: StepBack,
    shortcuts: [',', 'U', 'Ctrl+Z'],
    repeats: true,
    enabled: (target) => isReplay(target) && canUndo(target.controller.status),
    run({ controller }) {
      controller.pause(true);
      controller.undo();
    },
  },
  stepForward: {
    ...replay,
    id: 'play.stepForward',
    label: msg('Step Replay Forward'),
    icon: StepForward,
    shortcuts: ['.'],
    repeats: true,
    enabled: (target) => canStepReplay(sessionOf(target)),
    run({ controller }) {
      controller.pause(true);
      controller.step();
    },
  },
  takeOver: {
    ...replay,
    id: 'play.takeOver',
    label: msg('Play from Here'),
    icon: Gamepad2,
    enabled: (target) => isReplay(target) && !outcomeOf(sessionOf(target)),
    run: ({ controller }) => controller.takeOver(),
  },
  instant: {
    ...view,
    id: 'play.instant',
    label: msg('Instant Speed'),
    icon: Zap,
    shortcuts: ['I'],
    checked: ({ speed }) => speed.getState().instant,
    run: ({ speed }) => toggleSpeed(speed),
  },
  zoomIn: {
    ...view,
    id: 'play.zoomIn',
    label: msg('Zoom In on the Board'),
    icon: ZoomIn,
    shortcuts: ['=', '+'],
    repeats: true,
    run: ({ board }) => board.current?.zoomBy(ZOOM_STEP),
  },
  zoomOut: {
    ...view,
    id: 'play.zoomOut',
    label: msg('Zoom Out of the Board'),
    icon: ZoomOut,
    shortcuts: ['-'],
    repeats: true,
    run: ({ board }) => board.current?.zoomBy(1 / ZOOM_STEP),
  },
} satisfies Record<string, PlayCommand>;

/** All of play's commands: those of every game, and then each kind's own. */
export function playCommandsFor(kinds: KindPlays): PlayCommand[] {
  const own = Object.entries(kinds).flatMap(([kind, play]) =>
    (play?.commands ?? []).map((command): PlayCommand => ({
      ...command,
      enabled(target) {
        const session = sessionOf(target);
        return session.level.kind === kind && actorOf(session) === 'player' && (command.enabled?.(target) ?? true);
      },
    })),
  );
  return [...Object.values(gameCommands), ...own];
}

/** What the board does by itself, outside the command table. */
export function playGesturesFor(kinds: KindPlays): GestureHelp[] {
  return [
    [msg('Move the cursor'), msg('Arrows')],
    [msg('Pick the cell at the cursor'), msg('Enter')],
    ...Object.values(kinds).flatMap((play) => play?.gestures ?? []),
  ];
}

export interface KindCommandLook extends Pick<PlayCommand, 'id' | 'label' | 'icon'> {
  shortcuts: readonly [string, ...string[]];
}

export const kindCommandPlace = { menu: 'play', group: 'kind' } as const;

/** A kind's command that plays the move which `choose` gives. It is disabled while there is none. */
export function moveCommand<State, Move>(
  look: KindCommandLook,
  choose: (game: { state: State; hinted: Move | null }) => Move | null,
): PlayCommand {
  const moveOf = ({ controller: { status } }: PlayTarget): Move | null =>
    choose({ state: status.session.state as State, hinted: (status.hint?.move ?? null) as Move | null });
  return {
    ...look,
    ...kindCommandPlace,
    enabled: (target) => moveOf(target) !== null,
    run: (target) => target.controller.play(moveOf(target)),
  };
}
