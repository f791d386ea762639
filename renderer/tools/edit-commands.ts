import {
  ArrowDown,
  ArrowLeft,
  ArrowRight,
  ArrowUp,
  ClipboardPaste,
  Contrast,
  Copy,
  Delete,
  FlipHorizontal2,
  FlipVertical2,
  Redo2,
  RotateCcw,
  RotateCw,
  Scissors,
  Undo2,
} from 'lucide-react';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, ROTATE_CLOCKWISE } from '../../shared/grid/orientation.ts';
import { msg } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';
import { onLevel } from '../session/command-parts.ts';
import type { EditorCommand, EditorSession } from '../session/session.ts';
import { driverOf } from './driver.ts';
import {
  clearSelection,
  deselect,
  invert,
  invertSelection,
  selectAll,
  shift,
  turn,
  turnWholeLevel,
} from './selection.ts';
import { activeStamp } from './stamp.ts';
import { toolsOf } from './store.ts';

const hasSelection = (session: EditorSession): boolean => toolsOf(session).state.selection !== null;

function stepBack(session: EditorSession): void {
  if (driverOf(session).cancel()) return;
  session.shown.set({ highlight: [] });
  deselect(session);
}

const history = { menu: 'edit', group: 'history', repeats: true } as const;
const selection = { menu: 'edit', group: 'selection' } as const;

/** The browser raises the clipboard event that does the work. */
function clipboard(
  action: 'cut' | 'copy' | 'paste',
  look: Pick<EditorCommand, 'label' | 'icon' | 'shortcuts' | 'needs'>,
): EditorCommand {
  return {
    id: `edit.${action}`,
    menu: 'edit',
    group: 'clipboard',
    inText: action,
    run: ({ desktop }) => desktop.editNatively(action),
    ...look,
  };
}

/** The bare keys act on a selection or a stamp. A wrong key press must never turn a whole level. */
const turns = [
  {
    id: 'flipX',
    icon: FlipHorizontal2,
    orientation: FLIP_X,
    ofPart: { label: msg('Flip Left to Right'), shortcuts: ['X'] },
    ofLevel: { label: msg('Flip Level Left to Right'), shortcuts: ['Ctrl+Shift+X'] },
  },
  {
    id: 'flipY',
    icon: FlipVertical2,
    orientation: FLIP_Y,
    ofPart: { label: msg('Flip Top to Bottom'), shortcuts: ['Y'] },
    ofLevel: { label: msg('Flip Level Top to Bottom'), shortcuts: ['Ctrl+Shift+Y'] },
  },
  {
    id: 'rotate',
    icon: RotateCw,
    orientation: ROTATE_CLOCKWISE,
    ofPart: { label: msg('Rotate Right'), shortcuts: ['Z'] },
    ofLevel: { label: msg('Rotate Level Right'), shortcuts: ['Ctrl+Shift+R'] },
  },
  {
    id: 'rotateBack',
    icon: RotateCcw,
    orientation: FLIP_DIAGONAL | FLIP_Y,
    ofPart: { label: msg('Rotate Left'), shortcuts: ['Shift+Z'] },
    ofLevel: { label: msg('Rotate Level Left') },
  },
];

const canInvert = (level: Level): boolean => kindOf(level).editing.invert !== undefined;

const shifts = [
  { id: 'edit.shiftLeft', shortcuts: ['Ctrl+Left'], label: msg('Shift Left'), icon: ArrowLeft, x: -1, y: 0 },
  { id: 'edit.shiftRight', shortcuts: ['Ctrl+Right'], label: msg('Shift Right'), icon: ArrowRight, x: 1, y: 0 },
  { id: 'edit.shiftUp', shortcuts: ['Ctrl+Up'], label: msg('Shift Up'), icon: ArrowUp, x: 0, y: -1 },
  { id: 'edit.shiftDown', shortcuts: ['Ctrl+Down'], label: msg('Shift Down'), icon: ArrowDown, x: 0, y: 1 },
];

export const editCommands: readonly EditorCommand[] = [
  {
    ...history,
    id: 'edit.undo',
    label: msg('Undo'),
    icon: Undo2,
    shortcuts: ['Ctrl+Z'],
    inText: 'undo',
    enabled: ({ isPlaying, edits, document: { state } }) =>
      !isPlaying && (state.undoLabel !== undefined || state.inGesture || edits.isBusy),
    detail: ({ document }) => document.state.undoLabel,
    run: (session) => session.undo(),
  },
  {
    ...history,
    id: 'edit.redo',
    label: msg('Redo'),
    icon: Redo2,
    shortcuts: ['Ctrl+Shift+Z', 'Ctrl+Y'],
    inText: 'redo',
    enabled: ({ isPlaying, document }) => !isPlaying && document.state.redoLabel !== undefined,
    detail: ({ document }) => document.state.redoLabel,
    run: (session) => session.redo(),
  },
  clipboard('cut', { label: msg('Cut'), icon: Scissors, shortcuts: ['Ctrl+X'], needs: 'canvas' }),
  clipboard('copy', { label: msg('Copy'), icon: Copy, shortcuts: ['Ctrl+C'], needs: 'canvas' }),
  clipboard('paste', { label: msg('Paste'), icon: ClipboardPaste, shortcuts: ['Ctrl+V'], needs: 'nothing' }),
  {
    id: 'edit.clear',
    label: msg('Clear Selection'),
    menu: 'edit',
    group: 'clipboard',
    icon: Delete,
    shortcuts: ['Delete', 'Backspace'],
    ...onLevel((session, level) => clearSelection(session, level, msg('Clear')), hasSelection),
  },
  {
    ...selection,
    id: 'edit.selectAll',
    label: msg('Select All'),
    shortcuts: ['Ctrl+A'],
    inText: 'selectAll',
    ...onLevel(selectAll),
  },
  {
    ...selection,
    id: 'edit.invertSelection',
    label: msg('Select the Rest'),
    shortcuts: ['Ctrl+Shift+A'],
    ...onLevel(invertSelection, hasSelection),
  },
  {
    ...selection,
    id: 'edit.deselect',
    label: msg('Cancel or Deselect'),
    shortcuts: ['Escape'],
    duringDrag: true,
    ...onLevel(
      stepBack,
      (session) =>
        driverOf(session).state.dragging || hasSelection(session) || session.shown.state.highlight.length > 0,
    ),
  },
  ...turns.map(({ id, icon, orientation, ofPart }): EditorCommand => ({
    ...ofPart,
    id: `edit.${id}`,
    menu: 'edit',
    group: 'turn',
    icon,
    ...onLevel(
      (session, level) => turn(session, level, ofPart.label, orientation),
      (session) => hasSelection(session) || activeStamp(session) !== undefined,
    ),
  })),
  {
    id: 'edit.invert',
    label: msg('Invert'),
    menu: 'edit',
    group: 'turn',
    icon: Contrast,
    shortcuts: ['Shift+I'],
    ...onLevel(
      (session, level) => invert(session, level, toolsOf(session).state.selection),
      (session, level) => hasSelection(session) && canInvert(level),
    ),
  },
  ...shifts.map(({ x, y, ...look }): EditorCommand => ({
    ...look,
    menu: 'edit',
    group: 'shift',
    repeats: true,
    ...onLevel((session, level) => shift(session, level, { x, y })),
  })),
];

/** For the Level menu. */
export const wholeLevelCommands: readonly EditorCommand[] = [
  ...turns.map(({ id, icon, orientation, ofLevel }): EditorCommand => ({
    ...ofLevel,
    id: `level.${id}`,
    menu: 'level',
    group: 'turn',
    icon,
    ...onLevel((session, level) => turnWholeLevel(session, level, ofLevel.label, orientation)),
  })),
  {
    id: 'level.invert',
    label: msg('Invert Level'),
    menu: 'level',
    group: 'turn',
    icon: Contrast,
    shortcuts: ['Ctrl+Shift+I'],
    ...onLevel(invert, (_, level) => canInvert(level)),
  },
];
