import { nameLabel } from '../../../shared/default-names.ts';
import { obstacleOn } from '../../../shared/map/editing/brushes.ts';
import { whyNotHeld } from '../../../shared/map/editing/convert-layer.ts';
import { fitClip, type MapClip } from '../../../shared/map/editing/layer-clips.ts';
import { duplicateLayer, layerPassed, removeLayer } from '../../../shared/map/editing/layers.ts';
import { layerToMergeInto, mergeLayers } from '../../../shared/map/editing/merge-layers.ts';
import type { MapEdit } from '../../../shared/map/editing/paint.ts';
import { InputError } from '../../../shared/errors.ts';
import { withMembers } from '../../../shared/map/layer-tree.ts';
import type { MapLayer } from '../../../shared/map/layers.ts';
import { activeLayer, type MapLevel } from '../../../shared/map/settings.ts';
import { msg } from '../../../shared/messages.ts';
import type { EditorSession } from '../../session/session.ts';
import { keepFloating, lift, putDown, takeUp, type Lifted } from '../../tools/floating.ts';
import { toolsOf } from '../../tools/store.ts';
import { selectLayer } from './active-layer.ts';

export function currentLayer(session: EditorSession, { settings }: MapLevel): MapLayer {
  return activeLayer(settings, toolsOf(session).state.layer);
}

export function duplicate(session: EditorSession, level: MapLevel, layer: MapLayer): void {
  let id = layer.id;
  session.editLevel(msg('Duplicate layer'), level.id, (edit: MapEdit) => (id = duplicateLayer(edit, layer)));
  selectLayer(session, id);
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
  let covered = 0;
  const merge = (edit: MapEdit): void => void (covered = mergeLayers(edit, upper, lower, session.context));
  if (!session.editLevel(msg('Merge layers'), level.id, merge)) return;
  selectLayer(session, lower.id);
  session.notify(
    msg(
      '“{upper}” is now part of “{lower}”, and has that layer’s options.{covered, plural, =0 {} one { # tile under it was replaced.} other { # tiles under it were replaced.}}',
      { upper: nameLabel(upper.name), lower: nameLabel(lower.name), covered },
    ),
  );
}

/** Moves the selected cells of the current layer to another, where they stay selected. */
export function moveSelectionTo(session: EditorSession, level: MapLevel, target: MapLayer): void {
  const tools = toolsOf(session);
  const { selection, tool } = tools.state;
  const lifted = selection && lift(session, level, selection);
  if (!lifted) return;
  let placed: Lifted | undefined;
  const isMoved = session.transact(msg('Move to layer'), (edit) => {
    takeUp(edit, level.id, lifted);
    const { clip } = edit.level(level.id, (map: MapEdit) =>
      fitClip(map, lifted.clip as MapClip, target.id, edit.context),
    );
    if (clip.scope?.layers.some((id) => id !== target.id)) {
      const obstacle = obstacleOn(level.settings, target);
      throw new InputError(obstacle ?? whyNotHeld(currentLayer(session, level), target));
    }
    placed = putDown(edit, level.id, { clip, beneath: null }, clip);
  });
  if (!isMoved || !placed) return;
  selectLayer(session, target.id);
  tools.set({ tool });
  keepFloating(session, placed);
}
