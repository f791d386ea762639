import { Pencil, Play } from 'lucide-react';
import { msg } from '../../shared/messages.ts';
import { canPlay, startPlaying, stopPlaying } from '../session/playing.ts';
import type { EditorCommand } from '../session/session.ts';

const place = { menu: 'play', group: 'play' } as const;

export const playCommands: readonly EditorCommand[] = [
  {
    ...place,
    id: 'play.start',
    label: msg('Play'),
    icon: Play,
    shortcuts: ['F5'],
    needs: 'canvas',
    enabled: canPlay,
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
];
