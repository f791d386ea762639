import { Pencil, Play } from 'lucide-react';
import { msg } from '../../shared/messages.ts';
import { retarget } from '../commands/command.ts';
import { advisorOn } from '../play/advisor.ts';
import { playCommandsFor, playGesturesFor } from '../play/commands.ts';
import type { PlayServices, PlayTarget } from '../play/contract.ts';
import { createSpeed } from '../play/speed.ts';
import { kindPlays } from '../puzzles/plays.ts';
import { canPlay, startPlaying, stopPlaying } from '../session/playing.ts';
import { perSession, type EditorCommand, type EditorSession } from '../session/session.ts';

/** The services that the window gives to games, and the running game that its commands act on. */
export const playOf = perSession((session) => {
  const game = session.createStore<{ target: PlayTarget | null }>({ target: null });
  const services: PlayServices = { kinds: kindPlays, advisor: advisorOn(session.workers), speed: createSpeed() };
  services.speed.subscribe(() => session.changed.emit());
  let stopWatching: (() => void) | undefined;
  const setTarget = (target: PlayTarget | null): void => {
    stopWatching?.();
    stopWatching = target?.controller.store.subscribe(() => session.changed.emit());
    game.set({ target });
  };
  return { game, services, setTarget };
});

export const playGestures = playGesturesFor(kindPlays);

const place = { menu: 'play', group: 'play' } as const;

export const playCommands: readonly EditorCommand[] = [
  {
    ...place,
    id: 'play.start',
    label: msg('Play'),
    icon: Play,
    shortcuts: ['F5'],
    enabled: (session) => canPlay(session) && !session.isPlaying,
    run: (session) => startPlaying(session),
  },
  {
    ...place,
    id: 'play.stop',
    label: msg('Back to Editing'),
    icon: Pencil,
    shortcuts: ['Escape'],
    enabled: (session) => session.isPlaying,
    run: stopPlaying,
  },
  ...retarget(playCommandsFor(kindPlays), (session: EditorSession) => playOf(session).game.state.target),
];
