import { STAMP_BRUSH } from '../../../shared/puzzles/terrain/editing/brushes.ts';
import { activeLayer, type Layer, type TerrainLevel } from '../../../shared/puzzles/terrain/settings.ts';
import { currentLevel, useEditor } from '../../state/editor.ts';

export function useActiveLayer(level: TerrainLevel): Layer {
  return activeLayer(
    level.settings,
    useEditor(({ layer }) => layer),
  );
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
