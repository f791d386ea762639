import { msg } from '../../shared/messages.ts';
import { analysisCommands } from '../analysis/commands.ts';
import { canvasGestures, viewCommands } from '../canvas/commands.ts';
import { ShortcutSheet } from '../commands/ShortcutSheet.tsx';
import { exchangeCommands } from '../exchange/commands.tsx';
import { closeCommands, fileCommands } from '../files/commands.ts';
import { generateCommands } from '../generate/commands.tsx';
import { levelCommands } from '../levels/commands.tsx';
import { variantCommands } from '../levels/variant-commands.tsx';
import { gameCommands } from '../puzzles/scripted/commands.tsx';
import { layerCommands } from '../puzzles/terrain/layer-commands.ts';
import { objectTypeCommands } from '../puzzles/terrain/objects/commands.tsx';
import { worldCommands } from '../puzzles/terrain/worlds/commands.ts';
import { match3Commands } from '../puzzles/match3/commands.ts';
import { tileCommands } from '../puzzles/terrain/stamps/commands.tsx';
import { resultCommands } from '../results/commands.ts';
import { togglePreference } from '../session/command-parts.ts';
import { languageCommands } from '../session/language.ts';
import type { EditorCommand } from '../session/session.ts';
import { batchCommands, tableCommands, tableFileCommands } from '../table/commands.tsx';
import { playerCommands, targetCommands } from '../targets/commands.tsx';
import { artCommands } from '../tilesets/commands.ts';
import { BookOpen, Keyboard, PanelBottom, Search, TriangleAlert } from 'lucide-react';
import { toolCommands } from '../tools/commands.ts';
import { editCommands, wholeLevelCommands } from '../tools/edit-commands.ts';
import { objectCommands } from '../tools/objects/commands.ts';
import { CommandPalette } from './CommandPalette.tsx';
import { playCommands, playGestures } from './play-commands.ts';
import { openFile } from './transfers.ts';

const dock = { menu: 'view', group: 'dock' } as const;
const help = { menu: 'help', group: 'help', needs: 'nothing' } as const;

const dockCommands: readonly EditorCommand[] = [
  {
    ...dock,
    id: 'view.dock',
    label: msg('Dock'),
    icon: PanelBottom,
    shortcuts: ['Ctrl+J'],
    ...togglePreference('dockOpen'),
  },
  {
    ...dock,
    id: 'view.problems',
    label: msg('Problems'),
    icon: TriangleAlert,
    shortcuts: ['F8'],
    run: (session) => session.showDock('problems'),
  },
];

const gestures = { canvas: canvasGestures, play: playGestures };

const helpCommands: readonly EditorCommand[] = [
  {
    ...help,
    id: 'help.tutorial',
    label: msg('Tutorial'),
    icon: BookOpen,
    async run({ dialogs }) {
      const { Tutorial } = await import('./Tutorial.tsx');
      dialogs.show((close) => <Tutorial onClose={close} />);
    },
  },
  {
    ...help,
    id: 'help.commands',
    label: msg('Command Palette…'),
    icon: Search,
    shortcuts: ['Ctrl+K'],
    run: ({ dialogs }) => dialogs.show((close) => <CommandPalette onClose={close} />),
  },
  {
    ...help,
    id: 'help.shortcuts',
    label: msg('Keyboard Shortcuts'),
    icon: Keyboard,
    shortcuts: ['F1', 'Ctrl+/'],
    run: ({ dialogs, commands }) =>
      dialogs.show((close) => <ShortcutSheet commands={commands.all} gestures={gestures} onClose={close} />),
  },
];

/** In the order of the menu bar. */
export const commandTable: readonly EditorCommand[] = [
  ...fileCommands(openFile),
  ...exchangeCommands,
  ...tableFileCommands,
  ...closeCommands,
  ...editCommands,
  ...tileCommands,
  ...layerCommands,
  ...objectCommands,
  ...objectTypeCommands,
  ...levelCommands,
  ...variantCommands,
  ...batchCommands,
  ...wholeLevelCommands,
  ...generateCommands,
  ...targetCommands,
  ...worldCommands,
  ...artCommands,
  ...match3Commands,
  ...gameCommands,
  ...toolCommands,
  ...viewCommands,
  ...dockCommands,
  ...tableCommands,
  ...languageCommands,
  ...playCommands,
  ...analysisCommands,
  ...resultCommands,
  ...playerCommands,
  ...helpCommands,
];
