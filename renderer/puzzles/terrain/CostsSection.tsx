import type { ReactNode } from 'react';
import { colorTile } from '../../../shared/draw/scene.ts';
import { layerTiles, solidPattern } from '../../../shared/map/layer-art.ts';
import { costOf, type CornerLayer, type MapSettings } from '../../../shared/map/settings.ts';
import { t } from '../../../shared/messages.ts';
import { MAX_COST, MIN_COST } from '../../../shared/schemas.ts';
import { useArt } from '../../art/store.ts';
import type { LevelProps } from '../../session/kind-ui.ts';
import { NumberField, SwitchField } from '../../ui/fields.tsx';
import { Note, Section } from '../../ui/layout.tsx';
import { TilePicture } from '../../ui/Picture.tsx';
import { layerField } from './layer-fields.ts';
import styles from './terrain.module.css';

export function CostsSection({ layer, ...props }: LevelProps<MapSettings> & { layer: CornerLayer }): ReactNode {
  const tiles = layerTiles(layer, useArt().tilesets);
  if (tiles?.set.type !== 'corner') return null;
  const { terrains } = tiles.set;
  // Terrains are numbered within their set, so a layer of another set has other ones.
  const isAlike = (own: CornerLayer): boolean => own.tileset === layer.tileset && own.set === layer.set;
  const withCost = (own: CornerLayer, changed: number, cost: number | null): Partial<CornerLayer> => ({
    costs: terrains.map((_, terrain) => (terrain === changed ? cost : costOf(own, terrain))),
  });
  return (
    <Section title={t('Movement costs')}>
      {terrains.map(({ name, color }, terrain) => {
        const walkable = layerField(
          props,
          layer,
          t('{name} is walkable', { name }),
          (own) => (isAlike(own) ? costOf(own, terrain) !== null : undefined),
          (on, own) => withCost(own, terrain, on ? (costOf(own, terrain) ?? 1) : null),
        );
        const cost = layerField(
          props,
          layer,
          t('Cost of {name}', { name }),
          (own) => (isAlike(own) ? (costOf(own, terrain) ?? undefined) : undefined),
          (next, own) => withCost(own, terrain, next),
        );
        return (
          <div key={terrain} className={styles.cost}>
            <TilePicture tile={tiles.sample(solidPattern(terrain)) ?? colorTile(color)} size={20} />
            <span>{name}</span>
            {walkable.value ? (
              <NumberField bare min={MIN_COST} max={MAX_COST} step={0.1} {...cost} />
            ) : (
              <Note>{walkable.mixed ? t('Mixed') : t('Impassable')}</Note>
            )}
            <SwitchField bare {...walkable} />
          </div>
        );
      })}
    </Section>
  );
}
