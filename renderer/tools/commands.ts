import {
  Ban,
  CircleDashed,
  Columns2,
  Grid2x2,
  Grip,
  Layers,
  Minus,
  Plus,
  RefreshCw,
  Rows2,
  ScanSearch,
  type LucideIcon,
} from 'lucide-react';
import { isMap } from '../../shared/map/format.ts';
import { msg, type Localizable } from '../../shared/messages.ts';
import type { Symmetry } from '../../shared/pack/paint.ts';
import { onLevel } from '../session/command-parts.ts';
import type { EditorCommand, EditorSession } from '../session/session.ts';
import { brushesFor, chooseBrush, chosenBrush } from '../tools/brushes.ts';
import { stepBrushSize } from '../tools/store.ts';
import { suits, toolIds, tools } from '../tools/tools.ts';
import { toolsOf, type ToolState } from './store.ts';

const symmetryLooks: Readonly<Record<Symmetry, { label: Localizable; icon: LucideIcon }>> = {
  none: { label: msg('No Symmetry'), icon: Ban },
  leftRight: { label: msg('Left–Right Symmetry'), icon: Columns2 },
  topBottom: { label: msg('Top–Bottom Symmetry'), icon: Rows2 },
  both: { label: msg('Four-Way Symmetry'), icon: Grid2x2 },
  halfTurn: { label: msg('180° Symmetry'), icon: RefreshCw },
};

export const symmetryIds = Object.keys(symmetryLooks) as Symmetry[];

const options = { menu: 'tools', group: 'options', needs: 'canvas' } as const;

function update(session: EditorSession, change: (state: ToolState) => Partial<ToolState>): void {
  const store = toolsOf(session);
  store.set(change(store.state));
}

const chooseTool = toolIds.map((id): EditorCommand => ({
  id: `tool.${id}`,
  label: tools[id].label,
  menu: 'tools',
  group: 'tools',
  icon: tools[id].icon,
  shortcuts: [tools[id].shortcut],
  needs: 'canvas',
  enabled: ({ level }) => level !== undefined && suits(id, level),
  checked: (session) => toolsOf(session).state.tool === id,
  run: (session) => update(session, ({ tool }) => ({ tool: id === 'rectangle' && tool === id ? 'ellipse' : id })),
}));

const chooseSymmetry = symmetryIds.map((id, index): EditorCommand => ({
  ...symmetryLooks[id],
  id: `symmetry.${id}`,
  menu: 'tools',
  group: 'symmetry',
  shortcuts: [`Alt+${index}`],
  needs: 'canvas',
  checked: (session) => toolsOf(session).state.symmetry === id,
  run: (session) => update(session, ({ symmetry }) => ({ symmetry: symmetry === id ? 'none' : id })),
}));

const choosePaletteEntry = Array.from({ length: 9 }, (_, index): EditorCommand => ({
  id: `palette.${index + 1}`,
  label: msg('Palette Entry {number}', { number: index + 1 }),
  menu: 'palette',
  group: 'palette',
  shortcuts: [String(index + 1)],
  ...onLevel((session, level) => {
    const brush = brushesFor(session, level).at(index);
    if (brush) chooseBrush(session, brush);
  }),
}));

export const toolCommands: readonly EditorCommand[] = [
  ...chooseTool,
  {
    ...options,
    id: 'tool.smaller',
    label: msg('Smaller Brush'),
    icon: Minus,
    shortcuts: ['['],
    repeats: true,
    duringDrag: true,
    run: (session) => stepBrushSize(session, -1),
  },
  {
    ...options,
    id: 'tool.larger',
    label: msg('Larger Brush'),
    icon: Plus,
    shortcuts: [']'],
    repeats: true,
    duringDrag: true,
    run: (session) => stepBrushSize(session, 1),
  },
  {
    ...options,
    id: 'tool.hollow',
    label: msg('Outline Shapes'),
    icon: CircleDashed,
    shortcuts: ['U'],
    checked: (session) => toolsOf(session).state.hollow,
    run: (session) => update(session, ({ hollow }) => ({ hollow: !hollow })),
  },
  {
    ...options,
    id: 'tool.halfCell',
    label: msg('Half-Cell Painting'),
    icon: Grip,
    shortcuts: ['V'],
    checked: (session) => toolsOf(session).state.halfCell,
    ...onLevel(
      (session) => update(session, ({ halfCell }) => ({ halfCell: !halfCell })),
      (session, level) => chosenBrush(session, level)?.onVertices !== undefined,
    ),
  },
  {
    ...options,
    id: 'tool.everywhere',
    label: msg('Fill and Select Everywhere'),
    icon: ScanSearch,
    shortcuts: ['Shift+W'],
    checked: (session) => toolsOf(session).state.everywhere,
    run: (session) => update(session, ({ everywhere }) => ({ everywhere: !everywhere })),
  },
  {
    ...options,
    id: 'tool.allLayers',
    label: msg('Select on All Layers'),
    icon: Layers,
    shortcuts: ['Shift+R'],
    checked: (session) => toolsOf(session).state.allLayers,
    ...onLevel(
      (session) => update(session, ({ allLayers }) => ({ allLayers: !allLayers })),
      (_, level) => isMap(level),
    ),
  },
  ...chooseSymmetry,
  ...choosePaletteEntry,
];
