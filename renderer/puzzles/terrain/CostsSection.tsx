import type { ReactNode } from 'react';
import { colorTile } from '../../../shared/draw/scene.ts';
import { updateLayer } from '../../../shared/map/editing/layers.ts';
import { layerTiles, solidPattern } from '../../../shared/map/layer-art.ts';
import { costOf, type CornerLayer } from '../../../shared/map/settings.ts';
import { MAX_COST, MIN_COST } from '../../../shared/schemas.ts';
import { useArt } from '../../art/store.ts';
import { useSession } from '../../session/context.ts';
import { NumberField, SwitchField } from '../../ui/fields.tsx';
import { Note, Section } from '../../ui/layout.tsx';
import { TilePicture } from '../../ui/Picture.tsx';
import { editSelectedLayers } from './active-layer.ts';
import styles from './terrain.module.css';

export function CostsSection({ layer }: { layer: CornerLayer }): ReactNode {
  const session = useSession();
  const tiles = layerTiles(layer, useArt().tilesets);
  if (tiles?.set.type !== 'corner') return null;
  const { terrains } = tiles.set;
  const setCost = (changed: number, cost: number | null): void =>
    editSelectedLayers(session, 'Change cost', layer, (edit, own) => {
      if (own.tileset !== layer.tileset || own.set !== layer.set) return;
      updateLayer(edit, own, {
        costs: terrains.map((_, terrain) => (terrain === changed ? cost : costOf(own, terrain))),
      });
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
