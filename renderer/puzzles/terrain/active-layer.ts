import { STAMP_BRUSH } from '../../../shared/puzzles/terrain/editing/brushes.ts';
import type { TerrainEdit } from '../../../shared/puzzles/terrain/editing/paint.ts';
import { terrainFormat } from '../../../shared/puzzles/terrain/format.ts';
import {
  activeLayer,
  type Layer,
  type TerrainLevel,
  type TerrainSettings,
} from '../../../shared/puzzles/terrain/settings.ts';
import { currentLevel, useEditor } from '../../state/editor.ts';
import { editLevels } from '../../state/level-props.ts';

export function useActiveLayer(level: TerrainLevel): Layer {
  return activeLayer(
    level.settings,
    useEditor(({ layer }) => layer),
  );
}

export function useStampChosen(): boolean {
  return useEditor(({ brushId }) => brushId === STAMP_BRUSH);
}

/** Takes up the layer's first brush. A stamp names slots of one sheet, so it is dropped on the way to another. */
export function selectLayer(id: string): void {
  const level = currentLevel() as TerrainLevel | undefined;
  if (!level) return;
  const { layer: previous, stamp } = useEditor.getState();
  const [from, to] = [activeLayer(level.settings, previous), activeLayer(level.settings, id)];
  useEditor.setState({
    layer: id,
    brushId: to.type === 'tiles' ? STAMP_BRUSH : undefined,
    stamp: from.tileset === to.tileset ? stamp : undefined,
  });
}

/** Changes this layer and its counterparts, of the same id and type, in all the selected maps, as one undo step. */
export function editSelectedLayers<Type extends Layer>(
  label: string,
  layer: Type,
  change: (edit: TerrainEdit, own: Type) => void,
): void {
  editLevels(label, useEditor.getState().selectedIds, (edit) => {
    if (edit.level.kind !== terrainFormat.name) return;
    const { layers } = edit.level.settings as TerrainSettings;
    const own = layers.find((other): other is Type => other.id === layer.id && other.type === layer.type);
    if (own) change(edit as TerrainEdit, own);
  });
}
