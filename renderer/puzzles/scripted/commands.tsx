import { FileCode, Puzzle, Shapes } from 'lucide-react';
import { msg } from '../../../shared/messages.ts';
import type { GameDefinition } from '../../../shared/puzzles/scripted/game.ts';
import { gameOf, isScripted } from '../../../shared/puzzles/scripted/level.ts';
import { ScriptsDialog } from '../../scripts/ScriptsDialog.tsx';
import type { EditorCommand, EditorSession } from '../../session/session.ts';
import { NewGameDialog } from './NewGameDialog.tsx';
import { showPiecesDialog } from './PiecesDialog.tsx';

const place = { menu: 'level', group: 'games' } as const;

function shownGame({ level, pack }: EditorSession): GameDefinition | undefined {
  return level && isScripted(level) ? gameOf(level, pack) : undefined;
}

export const gameCommands: readonly EditorCommand[] = [
  {
    ...place,
    id: 'game.new',
    label: msg('New Game…'),
    icon: Puzzle,
    needs: 'nothing',
    run: (session) => session.dialogs.show((close) => <NewGameDialog onClose={close} />),
  },
  {
    ...place,
    id: 'game.pieces',
    label: msg('Pieces of This Game…'),
    icon: Shapes,
    enabled: (session) => shownGame(session) !== undefined,
    run: (session) => showPiecesDialog(session, shownGame(session)?.uid ?? ''),
  },
  {
    ...place,
    id: 'game.scripts',
    label: msg('Games and Formats…'),
    icon: FileCode,
    run: (session) => session.dialogs.show((close) => <ScriptsDialog onClose={close} />),
  },
];
