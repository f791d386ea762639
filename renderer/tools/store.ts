import type { Point } from '../../shared/grid/grid.ts';
import type { Region } from '../../shared/grid/region.ts';
import { STAMP_BRUSH } from '../../shared/map/editing/brushes.ts';
import type { Stamp } from '../../shared/pack/brush.ts';
import type { Symmetry } from '../../shared/pack/paint.ts';
import { storeHook } from '../session/context.ts';
import { perSession, type EditorSession } from '../session/session.ts';

export type ToolId =
  'brush' | 'eraser' | 'line' | 'rectangle' | 'ellipse' | 'fill' | 'picker' | 'select' | 'wand' | 'objects' | 'pan';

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
  /** The chosen brush's id; the palette's first where it has no such brush. */
  brushId?: string;
  /** For kinds with layers; see BrushContext. Cleared when the level changes. */
  layer?: string;
  stamp?: Stamp;
}

export const toolsOf = perSession((session) => {
  const tools = session.createStore<ToolState>({
    tool: 'brush',
    size: 1,
    symmetry: 'none',
    halfCell: false,
    hollow: false,
    selection: null,
    lastPoint: null,
  });
  const forgetLevel = (): void => {
    // Without its stamp, that brush would paint nothing.
    const brushId = tools.state.brushId === STAMP_BRUSH ? undefined : tools.state.brushId;
    tools.set({ selection: null, lastPoint: null, layer: undefined, stamp: undefined, brushId });
  };
  session.shown.subscribe(({ levelId }, previous) => levelId !== previous.levelId && forgetLevel());
  session.onPackReplaced(forgetLevel);
  session.document.historyMoved.subscribe(() => tools.set({ selection: null }));
  return tools;
});

export const useTools = storeHook(toolsOf);

export function stepBrushSize(session: EditorSession, steps: number): void {
  const tools = toolsOf(session);
  const { size } = tools.state;
  tools.set({ size: BRUSH_SIZES[BRUSH_SIZES.indexOf(size) + steps] ?? size });
}
