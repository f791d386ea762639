import { nameLabel } from '../../../shared/default-names.ts';
import { layerPassed, removeLayer } from '../../../shared/map/editing/layers.ts';
import { layerToMergeInto } from '../../../shared/map/editing/merge-layers.ts';
import type { MapEdit } from '../../../shared/map/editing/paint.ts';
import { withMembers } from '../../../shared/map/layer-tree.ts';
import type { MapLayer } from '../../../shared/map/layers.ts';
import { activeLayer, type MapLevel } from '../../../shared/map/settings.ts';
import { msg } from '../../../shared/messages.ts';
import { effortOnSettings } from '../../session/effort.ts';
import type { EditorSession } from '../../session/session.ts';
import { moveSelection } from '../../tools/floating.ts';
import { toolsOf } from '../../tools/store.ts';
import type { NewLayer } from '../../workers/level-edits.ts';
import { selectLayer } from './active-layer.ts';

export function currentLayer(session: EditorSession, { settings }: MapLevel): MapLayer {
  return activeLayer(settings, toolsOf(session).state.layer);
}

export function addNewLayer(session: EditorSession, { uid }: MapLevel, over: MapLayer, layer: NewLayer): void {
  session.edits.run('addNewLayer', {
    label: msg('Add layer'),
    levels: session.pack.levels.filter((level) => level.uid === uid),
    input: () => ({ over: over.id, layer }),
    effort: effortOnSettings,
    then: ([id], [level]) => id && session.hasOnCanvas(level) && selectLayer(session, id),
  });
}

export function duplicate(session: EditorSession, level: MapLevel, layer: MapLayer): void {
  session.edits.run('duplicateLayer', {
    label: msg('Duplicate layer'),
    levels: [level],
    input: () => layer.id,
    then: ([id]) => session.hasOnCanvas(level) && selectLayer(session, id),
  });
}

export function remove(session: EditorSession, level: MapLevel, layer: MapLayer): void {
  const { settings } = level;
  const next = layerPassed(settings, layer, -1) ?? layerPassed(settings, layer, 1);
  if (next && withMembers(settings, layer).includes(currentLayer(session, level))) selectLayer(session, next.id);
  session.editLevel(msg('Delete layer'), level.id, (edit: MapEdit) => removeLayer(edit, layer.id));
}

export function mergeDown(session: EditorSession, level: MapLevel, upper: MapLayer): void {
  const lower = layerToMergeInto(level.settings, upper);
  if (!lower) return;
  const then = ([covered = 0]: number[]): void => {
    if (session.hasOnCanvas(level)) selectLayer(session, lower.id);
    session.notify(
      msg(
        '“{upper}” is now part of “{lower}”, and has that layer’s options.{covered, plural, =0 {} one { # tile under it was replaced.} other { # tiles under it were replaced.}}',
        { upper: nameLabel(upper.name), lower: nameLabel(lower.name), covered },
      ),
    );
  };
  session.edits.run('mergeLayers', {
    label: msg('Merge layers'),
    levels: [level],
    input: () => ({ upper: upper.id, lower: lower.id }),
    then,
  });
}

/** Moves the selected cells of the current layer to another, where they stay selected. */
export function moveSelectionTo(session: EditorSession, level: MapLevel, target: MapLayer): void {
  const tools = toolsOf(session);
  const { tool, layer: fromLayer } = tools.state;
  moveSelection(
    session,
    level,
    msg('Move to layer'),
    () => ({ fromLayer, toLayer: target.id }),
    () => {
      selectLayer(session, target.id);
      tools.set({ tool });
    },
  );
}
