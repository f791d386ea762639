import {
  ChevronDown,
  ChevronUp,
  CopyPlus,
  Crop,
  Dices,
  LayoutGrid,
  Pencil,
  Plus,
  Scaling,
  Search,
  Trash2,
} from 'lucide-react';
import { msg } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';
import { onLevel } from '../session/command-parts.ts';
import type { EditorCommand, EditorSession } from '../session/session.ts';
import { toolsOf } from '../tools/store.ts';
import { deleteSelected, duplicateSelected, generateSelected, nudgeSelected, stepLevel } from './actions.ts';
import { ContactSheet } from './ContactSheet.tsx';
import { levelListOf } from './list-state.ts';
import { NewLevelDialog } from './NewLevelDialog.tsx';
import { cropToContent, cropToSelection } from './reshape.ts';
import { ResizeDialog } from './ResizeDialog.tsx';

const hasLevel = (session: EditorSession): boolean => session.shown.state.levelId !== null;
const list = { menu: 'level', group: 'list', enabled: hasLevel } as const;
const order = { menu: 'level', group: 'order', enabled: hasLevel, repeats: true } as const;
const shape = { menu: 'level', group: 'shape' } as const;

function isResizable(_: EditorSession, level: Level): boolean {
  const { min, max } = kindOf(level).size;
  return min.width < max.width || min.height < max.height;
}

export const levelCommands: readonly EditorCommand[] = [
  {
    id: 'level.new',
    label: msg('New Level…'),
    menu: 'level',
    group: 'list',
    icon: Plus,
    shortcuts: ['Ctrl+L'],
    run: (session) => session.dialogs.show((close) => <NewLevelDialog onClose={close} />),
  },
  {
    ...list,
    id: 'level.duplicate',
    label: msg('Duplicate Level'),
    icon: CopyPlus,
    shortcuts: ['Ctrl+D'],
    run: duplicateSelected,
  },
  {
    ...list,
    id: 'level.rename',
    label: msg('Rename Level'),
    icon: Pencil,
    shortcuts: ['F2'],
    run(session: EditorSession): void {
      if (session.isShowing('table')) session.showView('edit');
      levelListOf(session).set({ renamingId: session.shown.state.levelId, query: '' });
    },
  },
  { ...list, id: 'level.delete', label: msg('Delete Level'), icon: Trash2, run: deleteSelected },
  {
    ...shape,
    id: 'level.resize',
    label: msg('Resize…'),
    icon: Scaling,
    shortcuts: ['Ctrl+R'],
    ...onLevel(
      (session, level) => session.dialogs.show((close) => <ResizeDialog level={level} onClose={close} />),
      isResizable,
    ),
  },
  {
    ...shape,
    id: 'level.crop',
    label: msg('Crop to Content'),
    icon: Crop,
    ...onLevel(cropToContent, isResizable),
  },
  {
    ...shape,
    id: 'level.cropToSelection',
    label: msg('Crop to Selection'),
    icon: Crop,
    ...onLevel(
      cropToSelection,
      (session, level) => isResizable(session, level) && toolsOf(session).state.selection !== null,
    ),
  },
  {
    ...shape,
    id: 'level.generate',
    label: msg('Generate an Island Map'),
    icon: Dices,
    shortcuts: ['Ctrl+Shift+G'],
    ...onLevel(generateSelected, (_, level) => kindOf(level).editing.generator !== undefined),
  },
  {
    ...order,
    id: 'level.previous',
    label: msg('Previous Level'),
    icon: ChevronUp,
    shortcuts: ['PageUp'],
    run: (session) => stepLevel(session, -1),
  },
  {
    ...order,
    id: 'level.next',
    label: msg('Next Level'),
    icon: ChevronDown,
    shortcuts: ['PageDown'],
    run: (session) => stepLevel(session, 1),
  },
  {
    ...order,
    id: 'level.moveUp',
    label: msg('Move Level Up'),
    shortcuts: ['Alt+Up'],
    run: (session) => nudgeSelected(session, -1),
  },
  {
    ...order,
    id: 'level.moveDown',
    label: msg('Move Level Down'),
    shortcuts: ['Alt+Down'],
    run: (session) => nudgeSelected(session, 1),
  },
  {
    ...list,
    group: 'find',
    id: 'level.search',
    label: msg('Search Levels'),
    icon: Search,
    shortcuts: ['Ctrl+F'],
    run: () => document.querySelector<HTMLInputElement>('#level-search')?.select(),
  },
  {
    ...list,
    group: 'find',
    id: 'level.contactSheet',
    label: msg('Contact Sheet'),
    icon: LayoutGrid,
    shortcuts: ['Ctrl+Shift+L'],
    run: (session) => session.dialogs.show((close) => <ContactSheet onClose={close} />),
  },
];
