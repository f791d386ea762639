import { useMemo } from 'react';
import { memoize } from '../../shared/memoize.ts';
import type { Brush, BrushContext } from '../../shared/pack/brush.ts';
import type { Level } from '../../shared/pack/model.ts';
import { artFor } from '../../shared/pack/own-pictures.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';
import { useArt } from '../art/store.ts';
import type { EditorSession } from '../session/session.ts';
import type { BrushChoice } from '../workers/level-edits.ts';
import { toolsOf, useTools } from './store.ts';

/** The current brush as plain data, for a worker. */
export function brushChoice(session: EditorSession, level: Level, brush?: Brush): BrushChoice {
  const { art, ...choice } = brushContext(session, level);
  return { ...choice, imageIds: art.imageIds, brushId: brush?.id };
}

function brushContext(session: EditorSession, level: Level): BrushContext {
  const { layer, stamp, scatter } = toolsOf(session).state;
  return { art: artFor(level, session.art.current), layer, stamp, scatter };
}

export function brushesFor(session: EditorSession, level: Level): Brush[] {
  return kindOf(level).editing.brushes(level, brushContext(session, level));
}

/** The brush that a click would paint with. */
export function chosenBrush(session: EditorSession, level: Level): Brush | undefined {
  const [brushes, { brushId }] = [brushesFor(session, level), toolsOf(session).state];
  return brushes.find(({ id }) => id === brushId) ?? brushes.at(0);
}

export function useBrushes(level: Level): Brush[] {
  const art = useArt();
  const layer = useTools((state) => state.layer);
  const stamp = useTools((state) => state.stamp);
  return useMemo(
    () => kindOf(level).editing.brushes(level, { art: artFor(level, art), layer, stamp }),
    [level, art, layer, stamp],
  );
}

/** Each of the palette's buttons looks up the chosen one. */
const brushesById = memoize(
  (brushes: readonly Brush[]) => new Map<string | undefined, Brush>(brushes.map((brush) => [brush.id, brush])),
);

/** Renders again only when what is read from the chosen brush changes. */
export function useChosenBrush<Value>(brushes: readonly Brush[], read: (chosen: Brush | undefined) => Value): Value {
  return useTools(({ brushId }) => read(brushesById(brushes).get(brushId) ?? brushes.at(0)));
}

/** Choosing a brush also switches to a painting tool, if the current tool does not paint. */
export function chooseBrush(session: EditorSession, { id }: Pick<Brush, 'id'>): void {
  const tools = toolsOf(session);
  const paints = ['brush', 'line', 'rectangle', 'ellipse', 'fill'].includes(tools.state.tool);
  tools.set({ brushId: id, ...(!paints && { tool: 'brush' }) });
}
