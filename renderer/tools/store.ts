import type { Point } from '../../shared/grid/grid.ts';
import type { Region } from '../../shared/grid/region.ts';
import { STAMP_BRUSH } from '../../shared/map/editing/brushes.ts';
import type { LayerFocus } from '../../shared/map/focus.ts';
import { isMap } from '../../shared/map/format.ts';
import type { Scatter, Stamp } from '../../shared/pack/brush.ts';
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
  /** Shown in place of the selection, while a drag is too large to be made at every move of the pointer. */
  outline?: Region | null;
  /** A selection on a map acts on every unlocked layer and the markers, and not only on the current layer. */
  allLayers: boolean;
  /** Fill and the wand take all cells that are alike, and not only those that are connected. */
  everywhere: boolean;
  layerFocus?: LayerFocus;
  /** Where the last stroke ended, for Shift+click. */
  lastPoint: Point | null;
  /** The chosen brush's id; the palette's first where it has no such brush. */
  brushId?: string;
  /** For kinds with layers; see BrushContext. It stays the current one in every level that has it. */
  layer?: string;
  stamp?: Stamp;
  scatter?: Scatter;
}

export const toolsOf = perSession((session) => {
  const tools = session.createStore<ToolState>({
    tool: 'brush',
    size: 1,
    symmetry: 'none',
    halfCell: false,
    hollow: false,
    selection: null,
    allLayers: false,
    everywhere: false,
    lastPoint: null,
  });
  const forgetLevel = (): void => {
    const { layer, brushId } = tools.state;
    const { level } = session;
    const hasLayer = level && isMap(level) && level.settings.layers.some(({ id }) => id === layer);
    // On another layer the stamp's brush would pin tiles.
    const keepsBrush = brushId !== STAMP_BRUSH || hasLayer;
    tools.set({ selection: null, lastPoint: null, ...(!keepsBrush && { brushId: undefined }) });
  };
  session.shown.subscribe(({ levelId }, previous) => levelId !== previous.levelId && forgetLevel());
  session.onPackReplaced(() => {
    tools.set({ layer: undefined, stamp: undefined, layerFocus: undefined });
    forgetLevel();
  });
  session.document.historyMoved.subscribe(() => tools.set({ selection: null }));
  return tools;
});

export const useTools = storeHook(toolsOf);

export function stepBrushSize(session: EditorSession, steps: number): void {
  const tools = toolsOf(session);
  const { size } = tools.state;
  tools.set({ size: BRUSH_SIZES[BRUSH_SIZES.indexOf(size) + steps] ?? size });
}
