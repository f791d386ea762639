import { STAMP_BRUSH } from '../../../shared/map/editing/brushes.ts';
import { membersOf, withMembers } from '../../../shared/map/layer-tree.ts';
import { isCellLayer, type MapLayer } from '../../../shared/map/layers.ts';
import { activeLayer, type MapLevel } from '../../../shared/map/settings.ts';
import type { Stamp } from '../../../shared/pack/brush.ts';
import { perSession, type EditorSession } from '../../session/session.ts';
import { toolsOf, useTools } from '../../tools/store.ts';
import { mapViewOf } from './map-view.ts';

export function useActiveLayer(level: MapLevel): MapLayer {
  return activeLayer(
    level.settings,
    useTools(({ layer }) => layer),
  );
}

export function useStampChosen(): boolean {
  return useTools(({ brushId }) => brushId === STAMP_BRUSH);
}

/** The stamp that was last used with each tileset. */
const stampsOf = perSession((session) => {
  const stamps = new Map<string, Stamp | undefined>();
  session.onPackReplaced(() => stamps.clear());
  return stamps;
});

/** Selects a layer, with its first brush and its tileset's stamp, and unfolds the groups that hide it. */
export function selectLayer(session: EditorSession, id: string): void {
  const level = session.level as MapLevel | undefined;
  if (!level) return;
  const { settings } = level;
  const { layer: previous, stamp, tool } = toolsOf(session).state;
  const [from, to] = [activeLayer(settings, previous), activeLayer(settings, id)];
  const stamps = stampsOf(session);
  if (isCellLayer(from)) stamps.set(from.tileset, stamp);
  toolsOf(session).set({
    layer: id,
    tool: !isCellLayer(to) ? 'objects' : tool === 'objects' ? 'brush' : tool,
    brushId: to.type === 'tiles' ? STAMP_BRUSH : undefined,
    stamp: isCellLayer(to) ? stamps.get(to.tileset) : undefined,
  });

  const view = mapViewOf(session);
  const hides = (group: string): boolean =>
    membersOf(settings, group).some((member) => withMembers(settings, member).includes(to));
  if (view.state.folded.some(hides)) view.set({ folded: view.state.folded.filter((group) => !hides(group)) });
}
