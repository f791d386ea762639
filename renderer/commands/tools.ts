import {
  Ban,
  CircleDashed,
  Columns2,
  Grid2x2,
  Grip,
  Minus,
  Plus,
  RefreshCw,
  Rows2,
  type LucideIcon,
} from 'lucide-react';
import type { Symmetry } from '../../shared/pack/paint.ts';
import { brushesFor, chooseBrush, chosenBrush } from '../tools/brushes.ts';
import { stepBrushSize, useTools } from '../tools/store.ts';
import { toolIds, tools } from '../tools/tools.ts';
import type { Command } from './command.ts';
import { onLevel } from './on-level.ts';

const symmetryLooks: Readonly<Record<Symmetry, { label: string; icon: LucideIcon }>> = {
  none: { label: 'No Symmetry', icon: Ban },
  leftRight: { label: 'Left–Right Symmetry', icon: Columns2 },
  topBottom: { label: 'Top–Bottom Symmetry', icon: Rows2 },
  both: { label: 'Four-Way Symmetry', icon: Grid2x2 },
  halfTurn: { label: '180° Symmetry', icon: RefreshCw },
};

export const symmetryIds = Object.keys(symmetryLooks) as Symmetry[];

const options = { menu: 'Tools', group: 'options', needs: 'canvas' } as const;

const chooseTool = toolIds.map((id): Command => ({
  id: `tool.${id}`,
  label: tools[id].label,
  menu: 'Tools',
  group: 'tools',
  icon: tools[id].icon,
  shortcuts: [tools[id].shortcut],
  needs: 'canvas',
  checked: () => useTools.getState().tool === id,
  run: () => useTools.setState(({ tool }) => ({ tool: id === 'rectangle' && tool === id ? 'ellipse' : id })),
}));

const chooseSymmetry = symmetryIds.map((id, index): Command => ({
  ...symmetryLooks[id],
  id: `symmetry.${id}`,
  menu: 'Tools',
  group: 'symmetry',
  shortcuts: [`Alt+${index}`],
  needs: 'canvas',
  checked: () => useTools.getState().symmetry === id,
  run: () => useTools.setState(({ symmetry }) => ({ symmetry: symmetry === id ? 'none' : id })),
}));

const choosePaletteEntry = Array.from({ length: 9 }, (_, index): Command => ({
  id: `palette.${index + 1}`,
  label: `Palette Entry ${index + 1}`,
  menu: 'Tools/Palette',
  group: 'palette',
  shortcuts: [String(index + 1)],
  ...onLevel((level) =>
    brushesFor(level)
      .slice(index, index + 1)
      .forEach(chooseBrush),
  ),
}));

export const toolCommands: readonly Command[] = [
  ...chooseTool,
  {
    ...options,
    id: 'tool.smaller',
    label: 'Smaller Brush',
    icon: Minus,
    shortcuts: ['['],
    repeats: true,
    duringDrag: true,
    run: () => stepBrushSize(-1),
  },
  {
    ...options,
    id: 'tool.larger',
    label: 'Larger Brush',
    icon: Plus,
    shortcuts: [']'],
    repeats: true,
    duringDrag: true,
    run: () => stepBrushSize(1),
  },
  {
    ...options,
    id: 'tool.hollow',
    label: 'Outline Shapes',
    icon: CircleDashed,
    shortcuts: ['U'],
    checked: () => useTools.getState().hollow,
    run: () => useTools.setState(({ hollow }) => ({ hollow: !hollow })),
  },
  {
    ...options,
    id: 'tool.halfCell',
    label: 'Half-Cell Painting',
    icon: Grip,
    shortcuts: ['V'],
    checked: () => useTools.getState().halfCell,
    ...onLevel(
      () => useTools.setState(({ halfCell }) => ({ halfCell: !halfCell })),
      (level) => chosenBrush(brushesFor(level))?.onVertices !== undefined,
    ),
  },
  ...chooseSymmetry,
  ...choosePaletteEntry,
];
