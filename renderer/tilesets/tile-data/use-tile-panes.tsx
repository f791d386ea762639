import { useState, type ReactNode } from 'react';
import { sheetTile, slotRect } from '../../../shared/autotile/sheet-tiles.ts';
import type { Sheet, TileData } from '../../../shared/autotile/sheet.ts';
import { isCollection, tileDataOf, tilesWithData, withTileData } from '../../../shared/autotile/tile-data.ts';
import { columnOf, rowOf, tileRef, type TileRef } from '../../../shared/autotile/tile-ref.ts';
import { cellRect } from '../../../shared/grid/rect.ts';
import { t } from '../../../shared/messages.ts';
import { MAX_COST, MIN_COST } from '../../../shared/schemas.ts';
import { NumberField, SelectField, TextField } from '../../ui/fields.tsx';
import { Note, Section } from '../../ui/layout.tsx';
import { PropertiesEditor } from '../../ui/PropertiesEditor.tsx';
import { CollectionTiles } from '../CollectionTiles.tsx';
import type { DraftState } from '../editor/draft.ts';
import { SheetView } from '../editor/SheetView.tsx';
import { AnimationFields } from './AnimationFields.tsx';
import { CollisionEditor } from './CollisionEditor.tsx';
import styles from './tile-data.module.css';

const FIRST_DURATION = 200;
const COSTS = { usual: undefined, own: 2, impassable: null };

function unlessEmpty<Item>(list: Item[]): Item[] | undefined {
  return list.length > 0 ? list : undefined;
}

/** The tileset dialog's middle and right, while single tiles are edited. */
export function useTilePanes({ tileset: sheet, art, change }: DraftState<Sheet>): {
  middle: ReactNode;
  right: ReactNode;
} {
  const [tile, setTile] = useState(() => tilesWithData(sheet).at(0)?.tile ?? tileRef(0, 0));
  const [adding, setAdding] = useState(false);
  const data = tileDataOf(sheet, tile) ?? {};
  const { cost, animation = [], collision = [], properties = [] } = data;
  const put = (fields: Partial<TileData>): void => change(withTileData(sheet, tile, fields));
  const pick = (picked: TileRef): void => {
    if (!adding) return setTile(picked);
    const duration = animation.at(-1)?.duration ?? FIRST_DURATION;
    put({ animation: [...animation, { column: columnOf(picked), row: rowOf(picked), duration }] });
  };
  const prompt = adding ? t('Click the animation’s frames, in order.') : t('Click a tile to edit it.');

  const middle = isCollection(sheet) ? (
    <div className={styles.collection}>
      <Note>{prompt}</Note>
      <CollectionTiles sheet={sheet} art={art} size={72} chosen={tile} onChoose={pick} />
    </div>
  ) : (
    <SheetView
      cut={sheet}
      bitmap={art.bitmap(sheet.image)}
      prompt={prompt}
      outlined={[cellRect({ x: columnOf(tile), y: rowOf(tile) })]}
      onPick={({ x, y }) => pick(tileRef(x, y))}
    >
      {tilesWithData(sheet).map(({ tile: marked }) => {
        const { x, y, width, height } = slotRect(sheet, columnOf(marked), rowOf(marked));
        const radius = Math.min(width, height) / 9;
        return (
          <circle key={marked} className={styles.marked} cx={x + width - 2 * radius} cy={y + 2 * radius} r={radius} />
        );
      })}
    </SheetView>
  );

  const right = (
    <div key={tile}>
      <Section title={t('Tile')}>
        <TextField label={t('Class')} value={data.class ?? ''} onChange={(name) => put({ class: name || undefined })} />
        <SelectField
          label={t('Walking')}
          value={cost === undefined ? 'usual' : cost === null ? 'impassable' : 'own'}
          options={[
            { value: 'usual', label: t('No effect') },
            { value: 'own', label: t('Has its own cost') },
            { value: 'impassable', label: t('Impassable') },
          ]}
          onChange={(choice) => put({ cost: COSTS[choice] })}
        />
        {typeof cost === 'number' && (
          <NumberField
            label={t('Walking cost')}
            min={MIN_COST}
            max={MAX_COST}
            step={0.1}
            value={cost}
            onChange={(next) => put({ cost: next })}
          />
        )}
      </Section>
      <CollisionEditor
        tile={sheetTile(sheet, tile)}
        art={art}
        shapes={collision}
        onChange={(shapes) => put({ collision: unlessEmpty(shapes) })}
      />
      <AnimationFields
        {...{ sheet, art, animation, adding }}
        onAdding={setAdding}
        onChange={(frames) => put({ animation: unlessEmpty(frames) })}
      />
      <Section title={t('Tile properties')}>
        <PropertiesEditor
          properties={properties}
          onChange={(update) => put({ properties: unlessEmpty(update(properties)) })}
        />
      </Section>
    </div>
  );
  return { middle, right };
}
