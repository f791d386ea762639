import { useShallow } from 'zustand/shallow';
import { nameLabel } from '../../shared/default-names.ts';
import { obstacleOn, STAMP_BRUSH } from '../../shared/map/editing/brushes.ts';
import { scopeOfLayer } from '../../shared/map/editing/layer-clips.ts';
import type { Focus } from '../../shared/map/focus.ts';
import { isMap } from '../../shared/map/format.ts';
import { activeLayer } from '../../shared/map/settings.ts';
import { msg } from '../../shared/messages.ts';
import type { Scope } from '../../shared/pack/kind.ts';
import type { Level } from '../../shared/pack/model.ts';
import type { EditorSession } from '../session/session.ts';
import type { Pasted } from '../workers/clip-edits.ts';
import { toolsOf, useTools } from './store.ts';

// Which of a map's layers the selection acts on. Other kinds have no layers, and so no scope.

export function scopeOf(session: EditorSession, level: Level): Scope | undefined {
  const { allLayers, layer } = toolsOf(session).state;
  return isMap(level) && !allLayers ? scopeOfLayer(level.settings, layer) : undefined;
}

/** `scopeOf`, for a change. Null, once the designer has been told why, if the current layer cannot be changed. */
export function openScope(session: EditorSession, level: Level): Scope | undefined | null {
  const scope = scopeOf(session, level);
  if (!scope || !isMap(level)) return undefined;
  const layer = activeLayer(level.settings, toolsOf(session).state.layer);
  const obstacle = obstacleOn(level.settings, layer);
  if (!obstacle) return scope;
  session.notify(obstacle);
  return null;
}

/** Selects the layers that a paste went on, and tells the designer if that is not the layer that they chose. */
export function followFitted(session: EditorSession, { placed: { clip }, added = [], closed = [] }: Pasted): void {
  const { level } = session;
  if (!level || !isMap(level) || !isMap(clip.level)) return;
  const tools = toolsOf(session);
  const [first, ...others] = clip.level.settings.layers;
  const current = activeLayer(level.settings, tools.state.layer);
  if (added.length > 0)
    session.notify(msg('No layer here could hold all of the cells, so these were added: {added}.', { added }));
  if (closed.length > 0)
    session.notify(msg('These layers are locked or hidden here, and were not pasted: {closed}.', { closed }));
  if (!first || others.length > 0 || first.id === current.id) return;
  tools.set({ layer: first.id, brushId: first.type === 'tiles' ? STAMP_BRUSH : undefined });
  const { name } = activeLayer(level.settings, first.id);
  if (added.length === 0)
    session.notify(
      msg('“{current}” cannot hold these cells, so they went on “{name}”.', {
        current: nameLabel(current.name),
        name: nameLabel(name),
      }),
    );
}

/** Undefined while all layers are shown alike. */
export function useFocus(level: Level): Focus | undefined {
  const { layerFocus: mode, layer } = useTools(useShallow(({ layerFocus, layer }) => ({ layerFocus, layer })));
  return mode && isMap(level) ? { mode, layers: scopeOfLayer(level.settings, layer).layers } : undefined;
}
