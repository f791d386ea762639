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
import { kindOf } from '../../shared/puzzles/registry.ts';
import { desktop } from '../desktop.ts';
import { useDocument } from '../state/document.ts';
import { useEditor } from '../state/editor.ts';
import { redoAndShow, undoAndShow } from '../state/history.ts';
import { cancelDrag, useCursor } from '../tools/driver.ts';
import { clearSelection, deselect, invert, invertSelection, selectAll, shift, turn } from '../tools/selection.ts';
import { useTools } from '../tools/store.ts';
import type { Command } from './command.ts';
import { onLevel } from './on-level.ts';

const hasSelection = (): boolean => useTools.getState().selection !== null;
const isEditing = (): boolean => !useEditor.getState().playing;

function stepBack(): void {
  if (cancelDrag()) return;
  useEditor.setState({ highlight: [] });
  deselect();
}

const history = { menu: 'Edit', group: 'history', repeats: true } as const;
const selection = { menu: 'Edit', group: 'selection' } as const;

/** The browser raises the clipboard event that does the work. */
function clipboard(
  action: 'cut' | 'copy' | 'paste',
  look: Pick<Command, 'label' | 'icon' | 'shortcuts' | 'needs'>,
): Command {
  return {
    id: `edit.${action}`,
    menu: 'Edit',
    group: 'clipboard',
    inText: action,
    run: () => desktop.editNatively(action),
    ...look,
  };
}

const turns = [
  { id: 'edit.flipX', label: 'Flip Left to Right', icon: FlipHorizontal2, shortcuts: ['X'], orientation: FLIP_X },
  { id: 'edit.flipY', label: 'Flip Top to Bottom', icon: FlipVertical2, shortcuts: ['Y'], orientation: FLIP_Y },
  { id: 'edit.rotate', label: 'Rotate Right', icon: RotateCw, shortcuts: ['Z'], orientation: ROTATE_CLOCKWISE },
  {
    id: 'edit.rotateBack',
    label: 'Rotate Left',
    icon: RotateCcw,
    shortcuts: ['Shift+Z'],
    orientation: FLIP_DIAGONAL | FLIP_Y,
  },
];

const shifts = [
  { way: 'Left', icon: ArrowLeft, x: -1, y: 0 },
  { way: 'Right', icon: ArrowRight, x: 1, y: 0 },
  { way: 'Up', icon: ArrowUp, x: 0, y: -1 },
  { way: 'Down', icon: ArrowDown, x: 0, y: 1 },
];

export const editCommands: readonly Command[] = [
  {
    ...history,
    id: 'edit.undo',
    label: 'Undo',
    icon: Undo2,
    shortcuts: ['Ctrl+Z'],
    inText: 'undo',
    enabled: () => isEditing() && (useDocument.getState().undoLabel !== undefined || useDocument.getState().inGesture),
    detail: () => useDocument.getState().undoLabel,
    run: undoAndShow,
  },
  {
    ...history,
    id: 'edit.redo',
    label: 'Redo',
    icon: Redo2,
    shortcuts: ['Ctrl+Shift+Z', 'Ctrl+Y'],
    inText: 'redo',
    enabled: () => isEditing() && useDocument.getState().redoLabel !== undefined,
    detail: () => useDocument.getState().redoLabel,
    run: redoAndShow,
  },
  clipboard('cut', { label: 'Cut', icon: Scissors, shortcuts: ['Ctrl+X'], needs: 'canvas' }),
  clipboard('copy', { label: 'Copy', icon: Copy, shortcuts: ['Ctrl+C'], needs: 'canvas' }),
  clipboard('paste', { label: 'Paste', icon: ClipboardPaste, shortcuts: ['Ctrl+V'], needs: 'nothing' }),
  {
    id: 'edit.clear',
    label: 'Clear Selection',
    menu: 'Edit',
    group: 'clipboard',
    icon: Delete,
    shortcuts: ['Delete', 'Backspace'],
    ...onLevel((level) => clearSelection(level, 'Clear'), hasSelection),
  },
  {
    ...selection,
    id: 'edit.selectAll',
    label: 'Select All',
    shortcuts: ['Ctrl+A'],
    inText: 'selectAll',
    ...onLevel(selectAll),
  },
  {
    ...selection,
    id: 'edit.invertSelection',
    label: 'Select the Rest',
    shortcuts: ['Ctrl+Shift+A'],
    ...onLevel(invertSelection, hasSelection),
  },
  {
    ...selection,
    id: 'edit.deselect',
    label: 'Cancel or Deselect',
    shortcuts: ['Escape'],
    duringDrag: true,
    ...onLevel(
      stepBack,
      () => useCursor.getState().dragging || hasSelection() || useEditor.getState().highlight.length > 0,
    ),
  },
  ...turns.map(({ orientation, ...look }): Command => ({
    ...look,
    menu: 'Edit',
    group: 'turn',
    ...onLevel((level) => turn(level, look.label, orientation)),
  })),
  {
    id: 'edit.invert',
    label: 'Invert',
    menu: 'Edit',
    group: 'turn',
    icon: Contrast,
    shortcuts: ['Shift+I'],
    ...onLevel(invert, (level) => kindOf(level).editing.invert !== undefined),
  },
  ...shifts.map(({ way, icon, ...step }): Command => ({
    id: `edit.shift${way}`,
    label: `Shift ${way}`,
    menu: 'Edit',
    group: 'shift',
    icon,
    shortcuts: [`Ctrl+${way}`],
    repeats: true,
    ...onLevel((level) => shift(level, step)),
  })),
];
