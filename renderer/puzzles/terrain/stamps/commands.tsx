import { Replace, Stamp } from 'lucide-react';
import { msg } from '../../../../shared/messages.ts';
import type { EditorCommand } from '../../../session/session.ts';
import { onMap } from '../../../tools/objects/commands.ts';
import { deselect } from '../../../tools/selection.ts';
import { captureFromMap } from '../../../tools/stamp.ts';
import { toolsOf } from '../../../tools/store.ts';
import { ReplaceDialog } from './ReplaceDialog.tsx';

export const tileCommands: readonly EditorCommand[] = [
  {
    id: 'edit.stampFromSelection',
    label: msg('Stamp from Selection'),
    menu: 'edit',
    group: 'tiles',
    icon: Stamp,
    shortcuts: ['Shift+B'],
    ...onMap(
      (session, level) => {
        const { selection } = toolsOf(session).state;
        if (selection) captureFromMap(session, level, selection);
        // Otherwise painting would be limited to the selection.
        deselect(session);
      },
      (session) => toolsOf(session).state.selection !== null,
    ),
  },
  {
    id: 'edit.replaceTile',
    label: msg('Find and Replace Tile…'),
    menu: 'edit',
    group: 'tiles',
    icon: Replace,
    shortcuts: ['Ctrl+H', 'Ctrl+Shift+F'],
    ...onMap(({ dialogs }, level) => dialogs.show((close) => <ReplaceDialog level={level} onClose={close} />)),
  },
];
