import { analysisCommands } from '../analysis/commands.ts';
import { exchangeCommands } from '../exchange/commands.tsx';
import { closeCommands, fileCommands } from '../files/commands.ts';
import { artCommands } from '../tilesets/commands.ts';
import type { Command } from './command.ts';
import { editCommands } from './edit.ts';
import { levelCommands } from './level.tsx';
import { toolCommands } from './tools.ts';
import { helpCommands, playCommands, viewCommands } from './view.tsx';

/** In the order of the menu bar. */
export const commandTable: readonly Command[] = [
  ...fileCommands,
  ...exchangeCommands,
  ...closeCommands,
  ...editCommands,
  ...levelCommands,
  ...artCommands,
  ...toolCommands,
  ...viewCommands,
  ...playCommands,
  ...analysisCommands,
  ...helpCommands,
];
