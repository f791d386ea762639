import {
  Binary,
  Grid3x3,
  Keyboard,
  Map as MapIcon,
  Maximize,
  PanelBottom,
  Pencil,
  Play,
  Search,
  TriangleAlert,
  ZoomIn,
  ZoomOut,
} from 'lucide-react';
import { fitView, useView, zoomBy, zoomTo } from '../canvas/viewport.ts';
import { useEditor } from '../state/editor.ts';
import { startPlaying, stopPlaying } from '../state/playing.ts';
import { showDock, usePreferences } from '../state/preferences.ts';
import { showDialog } from '../ui/Dialog.tsx';
import type { Command } from './command.ts';
import { CommandPalette } from './CommandPalette.tsx';
import { ShortcutSheet } from './ShortcutSheet.tsx';

const zoom = { menu: 'View', group: 'zoom', needs: 'canvas', duringDrag: true, repeats: true } as const;
const show = { menu: 'View', group: 'show', needs: 'canvas', duringDrag: true } as const;
const dock = { menu: 'View', group: 'dock' } as const;
const help = { menu: 'Help', group: 'help', needs: 'nothing' } as const;

function toggle(name: 'grid' | 'minimap' | 'dockOpen'): Pick<Command, 'checked' | 'run'> {
  return {
    checked: () => usePreferences.getState()[name],
    run: () => usePreferences.setState((now) => ({ [name]: !now[name] })),
  };
}

export const viewCommands: readonly Command[] = [
  {
    ...zoom,
    id: 'view.zoomIn',
    label: 'Zoom In',
    icon: ZoomIn,
    shortcuts: ['Ctrl+=', 'Ctrl+Shift+=', '='],
    run: () => zoomBy(Math.SQRT2),
  },
  {
    ...zoom,
    id: 'view.zoomOut',
    label: 'Zoom Out',
    icon: ZoomOut,
    shortcuts: ['Ctrl+-', '-'],
    run: () => zoomBy(Math.SQRT1_2),
  },
  { ...zoom, id: 'view.fit', label: 'Fit to Window', icon: Maximize, shortcuts: ['Ctrl+0', '0'], run: fitView },
  {
    ...zoom,
    id: 'view.actualSize',
    label: 'Actual Size',
    shortcuts: ['Ctrl+1'],
    run: () => zoomTo(useView.getState().frame.cell.width),
  },
  { ...show, id: 'view.grid', label: 'Grid', icon: Grid3x3, shortcuts: ['Ctrl+G'], ...toggle('grid') },
  {
    ...show,
    id: 'view.raw',
    label: 'Raw Mask',
    icon: Binary,
    shortcuts: ['M'],
    checked: () => usePreferences.getState().look === 'raw',
    run: () => usePreferences.setState(({ look }) => ({ look: look === 'raw' ? 'finished' : 'raw' })),
  },
  { ...show, id: 'view.minimap', label: 'Minimap', icon: MapIcon, shortcuts: ['Shift+M'], ...toggle('minimap') },
  {
    ...dock,
    id: 'view.dock',
    label: 'Dock',
    icon: PanelBottom,
    shortcuts: ['Ctrl+J'],
    ...toggle('dockOpen'),
  },
  {
    ...dock,
    id: 'view.problems',
    label: 'Problems',
    icon: TriangleAlert,
    shortcuts: ['F8'],
    run: () => showDock('problems'),
  },
];

export const playCommands: readonly Command[] = [
  {
    id: 'play.start',
    label: 'Play',
    menu: 'Play',
    group: 'play',
    icon: Play,
    shortcuts: ['F5'],
    needs: 'canvas',
    run: () => startPlaying(),
  },
  {
    id: 'play.stop',
    label: 'Back to Editing',
    menu: 'Play',
    group: 'play',
    icon: Pencil,
    shortcuts: ['Escape'],
    enabled: () => useEditor.getState().playing !== null,
    run: stopPlaying,
  },
];

export const helpCommands: readonly Command[] = [
  {
    ...help,
    id: 'help.commands',
    label: 'Command Palette…',
    icon: Search,
    shortcuts: ['Ctrl+K'],
    run: () => showDialog((close) => <CommandPalette onClose={close} />),
  },
  {
    ...help,
    id: 'help.shortcuts',
    label: 'Keyboard Shortcuts',
    icon: Keyboard,
    shortcuts: ['F1', 'Ctrl+/'],
    run: () => showDialog((close) => <ShortcutSheet onClose={close} />),
  },
];
