import type { ReactNode } from 'react';
import { colorTile } from '../../../shared/draw/scene.ts';
import { updateLayer } from '../../../shared/puzzles/terrain/editing/layers.ts';
import type { TerrainEdit } from '../../../shared/puzzles/terrain/editing/paint.ts';
import { layerTiles, solidPattern } from '../../../shared/puzzles/terrain/layer-art.ts';
import {
  costOf,
  MAX_COST,
  MIN_COST,
  type CornerLayer,
  type TerrainSettings,
} from '../../../shared/puzzles/terrain/settings.ts';
import { useArt } from '../../art/store.ts';
import { useEditor } from '../../state/editor.ts';
import { editLevels } from '../../state/level-props.ts';
import { NumberField, SwitchField } from '../../ui/fields.tsx';
import { Note, Section } from '../../ui/layout.tsx';
import { TilePicture } from '../../ui/Picture.tsx';
import type { LevelProps } from '../contract.ts';
import styles from './terrain.module.css';

export function CostsSection({ level, layer }: LevelProps<TerrainSettings> & { layer: CornerLayer }): ReactNode {
  const tiles = layerTiles(layer, useArt().tilesets);
  const selectedIds = useEditor((state) => state.selectedIds);
  if (tiles?.set.type !== 'corner') return null;
  const { terrains } = tiles.set;
  // The other selected maps follow, where they have the same layer with the same terrains.
  const setCost = (changed: number, cost: number | null): void =>
    editLevels('Change cost', selectedIds, (edit) => {
      if (edit.level.kind !== level.kind) return;
      const { layers } = edit.level.settings as TerrainSettings;
      const own = layers.find(({ id, tileset }) => id === layer.id && tileset === layer.tileset);
      if (own?.type !== 'corner' || own.set !== layer.set) return;
      const costs = terrains.map((_, terrain) => (terrain === changed ? cost : costOf(own, terrain)));
      updateLayer(edit as TerrainEdit, own, { costs });
    });
  return (
    <Section title="Movement costs">
      {terrains.map(({ name, color }, terrain) => {
        const cost = costOf(layer, terrain);
        return (
          <div key={terrain} className={styles.cost}>
            <TilePicture tile={tiles.sample(solidPattern(terrain)) ?? colorTile(color)} size={20} />
            <span>{name}</span>
            {cost === null ? (
              <Note>Impassable</Note>
            ) : (
              <NumberField
                bare
                label={`Cost of ${name}`}
                min={MIN_COST}
                max={MAX_COST}
                step={0.1}
                value={cost}
                onChange={(next) => setCost(terrain, next)}
              />
            )}
            <SwitchField
              bare
              label={`${name} is walkable`}
              value={cost !== null}
              onChange={(on) => setCost(terrain, on ? 1 : null)}
            />
          </div>
        );
      })}
    </Section>
  );
}
