import { STAMP_BRUSH } from '../../../shared/map/editing/brushes.ts';
import { isCellLayer, type MapLayer } from '../../../shared/map/layers.ts';
import { activeLayer, type MapLevel } from '../../../shared/map/settings.ts';
import type { EditorSession } from '../../session/session.ts';
import { toolsOf, useTools } from '../../tools/store.ts';

export function useActiveLayer(level: MapLevel): MapLayer {
  return activeLayer(
    level.settings,
    useTools(({ layer }) => layer),
  );
}

export function useStampChosen(): boolean {
  return useTools(({ brushId }) => brushId === STAMP_BRUSH);
}

/**
 * Selects a layer and its first brush. The stamp is dropped if the layer uses another sheet, so that the picker shows
 * that sheet.
 */
export function selectLayer(session: EditorSession, id: string): void {
  const level = session.level as MapLevel | undefined;
  if (!level) return;
  const { layer: previous, stamp, tool } = toolsOf(session).state;
  const [from, to] = [activeLayer(level.settings, previous), activeLayer(level.settings, id)];
  toolsOf(session).set({
    layer: id,
    tool: !isCellLayer(to) ? 'objects' : tool === 'objects' ? 'brush' : tool,
    brushId: to.type === 'tiles' ? STAMP_BRUSH : undefined,
    stamp: isCellLayer(from) && isCellLayer(to) && from.tileset === to.tileset ? stamp : undefined,
  });
}
