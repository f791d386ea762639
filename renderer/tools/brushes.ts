import { useMemo } from 'react';
import type { Level } from '../../shared/pack/model.ts';
import type { Brush, BrushContext } from '../../shared/puzzles/brush.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';
import { currentCompositor, useArt } from '../art/store.ts';
import { useEditor } from '../state/editor.ts';
import { useTools } from './store.ts';

export function brushContext(): BrushContext {
  const { layer, stamp } = useEditor.getState();
  return { art: currentCompositor().art, layer, stamp };
}

export function brushesFor(level: Level): Brush[] {
  return kindOf(level).editing.brushes(level, brushContext());
}

export function chosenBrush(brushes: readonly Brush[], brushId = useEditor.getState().brushId): Brush | undefined {
  return brushes.find(({ id }) => id === brushId) ?? brushes.at(0);
}

export function useBrushes(level: Level): { brushes: Brush[]; chosen: Brush | undefined } {
  const art = useArt();
  const layer = useEditor((state) => state.layer);
  const stamp = useEditor((state) => state.stamp);
  const brushId = useEditor((state) => state.brushId);
  const brushes = useMemo(
    () => kindOf(level).editing.brushes(level, { art, layer, stamp }),
    [level, art, layer, stamp],
  );
  return { brushes, chosen: chosenBrush(brushes, brushId) };
}

/** Choosing a brush means wanting to paint with it, so a tool that does not paint gives way. */
export function chooseBrush({ id }: Brush): void {
  useEditor.setState({ brushId: id });
  const paints = ['brush', 'line', 'rectangle', 'ellipse', 'fill'].includes(useTools.getState().tool);
  if (!paints) useTools.setState({ tool: 'brush' });
}
