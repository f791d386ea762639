import { STAMP_BRUSH } from '../../../shared/map/editing/brushes.ts';
import type { MapEdit } from '../../../shared/map/editing/paint.ts';
import { mapFormat } from '../../../shared/map/format.ts';
import { isCellLayer, type MapLayer } from '../../../shared/map/layers.ts';
import { activeLayer, type Layer, type MapLevel, type MapSettings } from '../../../shared/map/settings.ts';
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

/** Takes up the layer's first brush. A stamp names slots of one sheet, so it is dropped on the way to another. */
export function selectLayer(session: EditorSession, id: string): void {
  const level = session.level as MapLevel | undefined;
  if (!level) return;
  const { layer: previous, stamp } = toolsOf(session).state;
  const [from, to] = [activeLayer(level.settings, previous), activeLayer(level.settings, id)];
  toolsOf(session).set({
    layer: id,
    brushId: to.type === 'tiles' ? STAMP_BRUSH : undefined,
    stamp: isCellLayer(from) && isCellLayer(to) && from.tileset === to.tileset ? stamp : undefined,
  });
}

/** Changes this layer and its counterparts, of the same id and type, in all the selected maps, as one undo step. */
export function editSelectedLayers<Type extends Layer>(
  session: EditorSession,
  label: string,
  layer: Type,
  change: (edit: MapEdit, own: Type) => void,
): void {
  session.editLevels(label, session.selectedIds, (edit) => {
    if (edit.level.kind !== mapFormat.name) return;
    const { layers } = edit.level.settings as MapSettings;
    const own = layers.find((other): other is Type => other.id === layer.id && other.type === layer.type);
    if (own) change(edit as MapEdit, own);
  });
}
