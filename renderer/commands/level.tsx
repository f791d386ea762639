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
import type { Level } from '../../shared/pack/model.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';
import { ContactSheet } from '../panels/levels/ContactSheet.tsx';
import {
  deleteSelected,
  duplicateSelected,
  generateSelected,
  nudgeSelected,
  stepLevel,
} from '../panels/levels/actions.ts';
import { useLevelList } from '../panels/levels/list-state.ts';
import { NewLevelDialog } from '../panels/levels/NewLevelDialog.tsx';
import { ResizeDialog } from '../panels/inspector/ResizeDialog.tsx';
import { useEditor } from '../state/editor.ts';
import { crop } from '../tools/selection.ts';
import { useTools } from '../tools/store.ts';
import { showDialog } from '../ui/Dialog.tsx';
import type { Command } from './command.ts';
import { onLevel } from './on-level.ts';

const hasLevel = (): boolean => useEditor.getState().levelId !== null;
const list = { menu: 'Level', group: 'list', enabled: hasLevel } as const;
const order = { menu: 'Level', group: 'order', enabled: hasLevel, repeats: true } as const;
const shape = { menu: 'Level', group: 'shape' } as const;

function isResizable(level: Level): boolean {
  const { min, max } = kindOf(level).size;
  return min.width < max.width || min.height < max.height;
}

export const levelCommands: readonly Command[] = [
  {
    id: 'level.new',
    label: 'New Level…',
    menu: 'Level',
    group: 'list',
    icon: Plus,
    shortcuts: ['Ctrl+L'],
    run: () => showDialog((close) => <NewLevelDialog onClose={close} />),
  },
  {
    ...list,
    id: 'level.duplicate',
    label: 'Duplicate Level',
    icon: CopyPlus,
    shortcuts: ['Ctrl+D'],
    run: duplicateSelected,
  },
  {
    ...list,
    id: 'level.rename',
    label: 'Rename Level',
    icon: Pencil,
    shortcuts: ['F2'],
    run: () => useLevelList.setState({ renamingId: useEditor.getState().levelId, query: '' }),
  },
  { ...list, id: 'level.delete', label: 'Delete Level', icon: Trash2, run: deleteSelected },
  {
    ...shape,
    id: 'level.resize',
    label: 'Resize…',
    icon: Scaling,
    shortcuts: ['Ctrl+R'],
    ...onLevel((level) => showDialog((close) => <ResizeDialog level={level} onClose={close} />), isResizable),
  },
  {
    ...shape,
    id: 'level.crop',
    label: 'Crop to Content',
    icon: Crop,
    ...onLevel((level) => crop(level, 'Crop to Content'), isResizable),
  },
  {
    ...shape,
    id: 'level.cropToSelection',
    label: 'Crop to Selection',
    icon: Crop,
    ...onLevel(
      (level) => crop(level, 'Crop to Selection', useTools.getState().selection ?? undefined),
      (level) => isResizable(level) && useTools.getState().selection !== null,
    ),
  },
  {
    ...shape,
    id: 'level.generate',
    label: 'Generate a Starting Point',
    icon: Dices,
    shortcuts: ['G'],
    ...onLevel(generateSelected, (level) => kindOf(level).editing.generator !== undefined),
  },
  {
    ...order,
    id: 'level.previous',
    label: 'Previous Level',
    icon: ChevronUp,
    shortcuts: ['PageUp'],
    run: () => stepLevel(-1),
  },
  {
    ...order,
    id: 'level.next',
    label: 'Next Level',
    icon: ChevronDown,
    shortcuts: ['PageDown'],
    run: () => stepLevel(1),
  },
  { ...order, id: 'level.moveUp', label: 'Move Level Up', shortcuts: ['Alt+Up'], run: () => nudgeSelected(-1) },
  { ...order, id: 'level.moveDown', label: 'Move Level Down', shortcuts: ['Alt+Down'], run: () => nudgeSelected(1) },
  {
    ...list,
    group: 'find',
    id: 'level.search',
    label: 'Search Levels',
    icon: Search,
    shortcuts: ['Ctrl+F'],
    run: () => document.querySelector<HTMLInputElement>('#level-search')?.select(),
  },
  {
    ...list,
    group: 'find',
    id: 'level.contactSheet',
    label: 'Contact Sheet',
    icon: LayoutGrid,
    shortcuts: ['Ctrl+Shift+L'],
    run: () => showDialog((close) => <ContactSheet onClose={close} />),
  },
];
