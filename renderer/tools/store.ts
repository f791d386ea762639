import { create } from 'zustand';
import type { Point } from '../../shared/grid/grid.ts';
import type { Region } from '../../shared/grid/region.ts';
import type { Symmetry } from '../../shared/pack/paint.ts';
import { useDocument } from '../state/document.ts';
import { useEditor } from '../state/editor.ts';

export type ToolId =
  'brush' | 'eraser' | 'line' | 'rectangle' | 'ellipse' | 'fill' | 'picker' | 'select' | 'wand' | 'pan';

const BRUSH_SIZES: readonly number[] = [1, 2, 3, 4, 5, 7, 9, 12, 16, 24, 32, 48, 64];

export interface ToolState {
  tool: ToolId;
  size: number;
  symmetry: Symmetry;
  halfCell: boolean;
  /** Rectangles and ellipses are outlines as thick as the brush. */
  hollow: boolean;
  selection: Region | null;
  /** Where the last stroke ended, for Shift+click. */
  lastPoint: Point | null;
}

export const useTools = create<ToolState>(() => ({
  tool: 'brush',
  size: 1,
  symmetry: 'none',
  halfCell: false,
  hollow: false,
  selection: null,
  lastPoint: null,
}));

export function stepBrushSize(steps: number): void {
  useTools.setState(({ size }) => ({ size: BRUSH_SIZES[BRUSH_SIZES.indexOf(size) + steps] ?? size }));
}

const forgetPlaces = (): void => useTools.setState({ selection: null, lastPoint: null });
useEditor.subscribe(({ levelId }, previous) => levelId !== previous.levelId && forgetPlaces());
useDocument.subscribe(({ serial }, previous) => serial !== previous.serial && forgetPlaces());
