import { Pencil, Table2 } from 'lucide-react';
import { msg } from '../../shared/messages.ts';
import type { EditorCommand } from '../session/session.ts';

const inView = { menu: 'view', group: 'table' } as const;

export const tableCommands: readonly EditorCommand[] = [
  {
    ...inView,
    id: 'table.show',
    label: msg('Table of Levels'),
    icon: Table2,
    shortcuts: ['F3'],
    checked: (session) => session.isShowing('table'),
    run: (session) => session.showView(session.isShowing('table') ? 'edit' : 'table'),
  },
  {
    ...inView,
    id: 'table.leave',
    label: msg('Back to the Level'),
    icon: Pencil,
    shortcuts: ['Escape'],
    enabled: (session) => session.isShowing('table'),
    run: (session) => session.showView('edit'),
  },
];
