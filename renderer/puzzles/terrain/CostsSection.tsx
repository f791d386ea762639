import type { ReactNode } from 'react';
import type { CornerSet, Sheet } from '../../../shared/autotile/sheet.ts';
import { shownName } from '../../../shared/default-names.ts';
import { colorTile } from '../../../shared/draw/scene.ts';
import { layerTiles, solidPattern } from '../../../shared/map/layer-art.ts';
import { costOf, type CornerLayer, type MapSettings } from '../../../shared/map/settings.ts';
import { msg, t } from '../../../shared/messages.ts';
import { MAX_COST, MIN_COST } from '../../../shared/schemas.ts';
import { useArt } from '../../art/store.ts';
import { useSession } from '../../session/context.ts';
import type { LevelProps } from '../../session/kind-ui.ts';
import type { EditorSession } from '../../session/session.ts';
import { NumberField, SwitchField } from '../../ui/fields.tsx';
import { Note, Section } from '../../ui/layout.tsx';
import { TilePicture } from '../../ui/Picture.tsx';
import type { SettingField } from '../setting-fields.ts';
import { layerField } from './layer-fields.ts';
import styles from './terrain.module.css';

type Cost = number | null;

/**
 * The costs are the tileset's, unless the layer has its own. A built-in tileset cannot be changed, so edits then go to
 * the layer.
 */
export function CostsSection({ layer, ...props }: LevelProps<MapSettings> & { layer: CornerLayer }): ReactNode {
  const session = useSession();
  const { tilesets } = useArt();
  const tiles = layerTiles(layer, tilesets);
  if (tiles?.set.type !== 'corner') return null;
  const { set } = tiles;
  const ownSheet = tilesets.find((tileset): tileset is Sheet => tileset.id === layer.tileset);
  // Terrains are numbered within their set, so a layer of another set has other ones.
  const isAlike = (own: CornerLayer): boolean => own.tileset === layer.tileset && own.set === layer.set;
  const costsOf = (own: CornerLayer): Cost[] => set.terrains.map((_, terrain) => costOf(own, terrain, set));

  function costField<Value>(
    terrain: number,
    label: string,
    read: (cost: Cost) => Value | undefined,
    write: (value: Value, cost: Cost) => Cost,
  ): SettingField<Value> {
    if (ownSheet && layer.costs.length === 0) {
      const cost = costOf(layer, terrain, set);
      const onChange = (value: Value): void => setCost(session, ownSheet, set, terrain, write(value, cost));
      return { label, value: read(cost) as Value, mixed: false, onChange };
    }
    return layerField(
      props,
      layer,
      label,
      (own) => (isAlike(own) ? read(costOf(own, terrain, set)) : undefined),
      (value, own) => ({ costs: costsOf(own).with(terrain, write(value, costOf(own, terrain, set))) }),
    );
  }

  return (
    <Section title={t('Movement costs')}>
      {set.terrains.map(({ name: storedName, color }, terrain) => {
        const name = shownName(storedName);
        const walkable = costField(
          terrain,
          t('{name} is walkable', { name }),
          (cost) => cost !== null,
          (on, cost) => (on ? (cost ?? 1) : null),
        );
        const cost = costField(
          terrain,
          t('Cost of {name}', { name }),
          (own) => own ?? undefined,
          (next) => next,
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
      {ownSheet && (
        <SwitchField
          hint={t('Off, these are the costs of the tileset, in every map that uses it')}
          {...layerField(
            props,
            layer,
            t('Only in this map'),
            (own) => (isAlike(own) ? own.costs.length > 0 : undefined),
            (on, own) => ({ costs: on ? costsOf(own) : [] }),
          )}
        />
      )}
    </Section>
  );
}

function setCost(session: EditorSession, sheet: Sheet, set: CornerSet, terrain: number, cost: Cost): void {
  const terrains = set.terrains.with(terrain, { ...set.terrains[terrain], cost });
  const changed = { ...sheet, sets: sheet.sets.map((each) => (each.id === set.id ? { ...set, terrains } : each)) };
  session.transact(msg('Change movement cost'), (edit) =>
    edit.update({ tilesets: edit.pack.tilesets.map((each) => (each.id === sheet.id ? changed : each)) }),
  );
}
