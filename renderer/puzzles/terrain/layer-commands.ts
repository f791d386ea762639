import {
  ArrowDown,
  ArrowDownToLine,
  ArrowUp,
  Copy,
  Eye,
  Focus,
  Lock,
  ScanEye,
  SquareDashedMousePointer,
  Trash2,
  type LucideIcon,
} from 'lucide-react';
import { layerPassed, stepLayer, updateLayer } from '../../../shared/map/editing/layers.ts';
import { layerToMergeInto } from '../../../shared/map/editing/merge-layers.ts';
import type { MapEdit } from '../../../shared/map/editing/paint.ts';
import type { LayerFocus } from '../../../shared/map/focus.ts';
import { placedLayers, withMembers } from '../../../shared/map/layer-tree.ts';
import { isCellLayer, type MapLayer } from '../../../shared/map/layers.ts';
import type { MapLevel } from '../../../shared/map/settings.ts';
import { msg, translate, type Localizable } from '../../../shared/messages.ts';
import type { CommandLook } from '../../commands/command.ts';
import type { EditorCommand, EditorSession } from '../../session/session.ts';
import { shownMap } from '../../tools/objects/store.ts';
import { toolsOf } from '../../tools/store.ts';
import type { MenuItem } from '../../ui/Menu.tsx';
import { selectLayer } from './active-layer.ts';
import { currentLayer, duplicate, mergeDown, moveSelectionTo, remove } from './layer-actions.ts';

/** Something to do to one layer: the current one for a command, and any for a row's menu. */
interface LayerAction extends Pick<CommandLook, 'label' | 'shortcuts'> {
  icon: LucideIcon;
  suits?: (session: EditorSession, level: MapLevel, layer: MapLayer) => boolean;
  run: (session: EditorSession, level: MapLevel, layer: MapLayer) => unknown;
}

const stepping = (step: 1 | -1): Pick<LayerAction, 'suits' | 'run'> => ({
  suits: (_, { settings }, layer) => layerPassed(settings, layer, step) !== undefined,
  run: (session, level, layer) =>
    session.editLevel(msg('Move layer'), level.id, (edit: MapEdit) => stepLayer(edit, layer, step)),
});

const toggling =
  (key: 'visible' | 'locked', label: Localizable): LayerAction['run'] =>
  (session, level, layer) =>
    session.editLevel(label, level.id, (edit: MapEdit) => updateLayer(edit, layer, { [key]: !layer[key] }));

const actions = {
  raise: { label: msg('Move Layer Up'), icon: ArrowUp, shortcuts: ['Ctrl+Shift+Up'], ...stepping(1) },
  lower: { label: msg('Move Layer Down'), icon: ArrowDown, shortcuts: ['Ctrl+Shift+Down'], ...stepping(-1) },
  show: {
    label: msg('Show or Hide Layer'),
    icon: Eye,
    shortcuts: ['Ctrl+Shift+H'],
    run: toggling('visible', msg('Show or hide layer')),
  },
  lock: {
    label: msg('Lock or Unlock Layer'),
    icon: Lock,
    shortcuts: ['Ctrl+Shift+K'],
    run: toggling('locked', msg('Lock or unlock layer')),
  },
  duplicate: { label: msg('Duplicate Layer'), icon: Copy, run: duplicate },
  mergeDown: {
    label: msg('Merge Layer Down'),
    icon: ArrowDownToLine,
    shortcuts: ['Ctrl+Shift+M'],
    suits: (_, { settings }, layer) => layerToMergeInto(settings, layer) !== undefined,
    run: mergeDown,
  },
  delete: {
    label: msg('Delete Layer'),
    icon: Trash2,
    suits: (_, { settings }, layer) => withMembers(settings, layer).length < settings.layers.length,
    run: remove,
  },
} satisfies Record<string, LayerAction>;

const takeSelection: LayerAction = {
  label: msg('Move Selection Here'),
  icon: SquareDashedMousePointer,
  suits(session, level, layer) {
    const { selection, allLayers } = toolsOf(session).state;
    const from = currentLayer(session, level);
    const areAlike = isCellLayer(from) ? isCellLayer(layer) : from.type === 'objects' && layer.type === 'objects';
    return selection !== null && !allLayers && from !== layer && areAlike;
  },
  run: moveSelectionTo,
};

const rowActions = { ...actions, takeSelection };

export function layerItems(
  session: EditorSession,
  level: MapLevel,
  layer: MapLayer,
  names: readonly (keyof typeof rowActions)[],
): MenuItem[] {
  return names.map((name) => {
    const { label, icon, suits, run }: LayerAction = rowActions[name];
    const disabled = suits?.(session, level, layer) === false;
    return { label: translate(label), icon, disabled, onSelect: () => run(session, level, layer) };
  });
}

/** The part of a command that acts on the layer that `find` gives. */
function onLayer(
  { suits, run }: Pick<LayerAction, 'suits' | 'run'>,
  find: (session: EditorSession, level: MapLevel) => MapLayer | undefined = currentLayer,
): Pick<EditorCommand, 'menu' | 'needs' | 'enabled' | 'run'> {
  const found = (session: EditorSession): [EditorSession, MapLevel, MapLayer] | undefined => {
    const level = shownMap(session);
    const layer = level && find(session, level);
    return level && layer && (suits?.(session, level, layer) ?? true) ? [session, level, layer] : undefined;
  };
  return {
    menu: 'layer',
    needs: 'canvas',
    enabled: (session) => found(session) !== undefined,
    run(session) {
      const target = found(session);
      if (target) run(...target);
    },
  };
}

/** The next layer up (1) or down (-1) that is no group. */
const neighbour =
  (step: 1 | -1) =>
  (session: EditorSession, level: MapLevel): MapLayer | undefined => {
    const layers = placedLayers(level.settings).map(({ layer }) => layer);
    const inOrder = step > 0 ? layers : layers.toReversed();
    return inOrder.slice(inOrder.indexOf(currentLayer(session, level)) + 1).find(({ type }) => type !== 'group');
  };

const choosing: Pick<LayerAction, 'run'> = { run: (session, _, { id }) => selectLayer(session, id) };

const focusing = (mode: LayerFocus): Omit<EditorCommand, 'id' | 'label'> => ({
  group: 'focus',
  checked: (session) => toolsOf(session).state.layerFocus === mode,
  ...onLayer({
    run: (session) =>
      toolsOf(session).set({ layerFocus: toolsOf(session).state.layerFocus === mode ? undefined : mode }),
  }),
});

export const layerCommands: readonly EditorCommand[] = [
  {
    id: 'layer.above',
    label: msg('Go to Layer Above'),
    group: 'choose',
    shortcuts: ['Shift+PageUp', 'Ctrl+PageUp'],
    repeats: true,
    ...onLayer(choosing, neighbour(1)),
  },
  {
    id: 'layer.below',
    label: msg('Go to Layer Below'),
    group: 'choose',
    shortcuts: ['Shift+PageDown', 'Ctrl+PageDown'],
    repeats: true,
    ...onLayer(choosing, neighbour(-1)),
  },
  {
    id: 'layer.highlight',
    label: msg('Highlight Layer'),
    icon: Focus,
    shortcuts: ['Shift+H'],
    ...focusing('highlight'),
  },
  { id: 'layer.solo', label: msg('Solo Layer'), icon: ScanEye, shortcuts: ['Shift+S'], ...focusing('solo') },
  ...Object.entries<LayerAction>(actions).map(([name, { suits, run, ...look }]): EditorCommand => ({
    id: `layer.${name}`,
    group: 'change',
    ...look,
    ...onLayer({ suits, run }),
  })),
  {
    id: 'layer.selectionUp',
    label: msg('Move Selection to Layer Above'),
    group: 'selection',
    shortcuts: ['Alt+PageUp'],
    ...onLayer(takeSelection, neighbour(1)),
  },
  {
    id: 'layer.selectionDown',
    label: msg('Move Selection to Layer Below'),
    group: 'selection',
    shortcuts: ['Alt+PageDown'],
    ...onLayer(takeSelection, neighbour(-1)),
  },
];
