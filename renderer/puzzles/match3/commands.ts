import { Shapes } from 'lucide-react';
import { msg } from '../../../shared/messages.ts';
import type { EditorCommand, EditorSession } from '../../session/session.ts';
import { toolsOf } from '../../tools/store.ts';
import { showPiecesDialog } from './pieces/PiecesDialog.tsx';

export const match3Commands: readonly EditorCommand[] = [
  {
    menu: 'level',
    group: 'art',
    id: 'match3.pieces',
    label: msg('Match-3 Pieces…'),
    icon: Shapes,
    // It opens on the piece whose brush is chosen.
    run(session: EditorSession): void {
      const { brushId = '' } = toolsOf(session).state;
      showPiecesDialog(session, session.pack.definitions.find(({ uid }) => brushId.startsWith(uid))?.uid);
    },
  },
];
