import { deepEqual } from 'fast-equals';
import { Trash2 } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { sheetTile, slotRect, slotsIn } from '../../../shared/autotile/sheet-tiles.ts';
import type { Sheet, TileData } from '../../../shared/autotile/sheet.ts';
import {
  COLLECTION_COLUMNS,
  isCollection,
  tileDataOf,
  tilesWithData,
  withTileData,
} from '../../../shared/autotile/tile-data.ts';
import { columnOf, rowOf, tileRef, type TileRef } from '../../../shared/autotile/tile-ref.ts';
import { cellRect } from '../../../shared/grid/rect.ts';
import { t } from '../../../shared/messages.ts';
import { MAX_COST, MIN_COST } from '../../../shared/schemas.ts';
import { IconButton } from '../../ui/Button.tsx';
import { NumberField, SelectField, TextField } from '../../ui/fields.tsx';
import { Note, Section } from '../../ui/layout.tsx';
import { PropertiesEditor } from '../../ui/PropertiesEditor.tsx';
import { CollectionTiles } from '../CollectionTiles.tsx';
import type { DraftState } from '../editor/draft.ts';
import { SheetView } from '../editor/SheetView.tsx';
import { AnimationFields } from './AnimationFields.tsx';
import { CollisionEditor } from './CollisionEditor.tsx';
import { withoutTiles } from './without-tiles.ts';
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
  const [picked, choose] = useState<readonly TileRef[]>([]);
  const present = picked.filter((each) => !isCollection(sheet) || tileDataOf(sheet, each));
  const [first] = useState(() => tilesWithData(sheet).at(0)?.tile ?? tileRef(0, 0));
  const chosen =
    present.length > 0 ? present : [isCollection(sheet) ? (tilesWithData(sheet).at(0)?.tile ?? first) : first];
  const [tile] = chosen;
  const [adding, setAdding] = useState(false);
  useEffect(() => {
    if (!adding) return undefined;
    // Stops the key before the dialog gets it and closes.
    const stop = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape' || event.isComposing) return;
      event.preventDefault();
      setAdding(false);
    };
    window.addEventListener('keydown', stop, true);
    return () => window.removeEventListener('keydown', stop, true);
  }, [adding]);
  const data = tileDataOf(sheet, tile) ?? {};
  const { cost, animation = [], collision = [], properties = [] } = data;
  const allData = chosen.map((each) => tileDataOf(sheet, each) ?? {});
  const isMixed = (key: keyof TileData): boolean => allData.some((other) => !deepEqual(other[key], data[key]));
  const putEach = (fieldsFor: (own: TileData) => Partial<TileData>): void =>
    change(chosen.reduce((edited, each, index) => withTileData(edited, each, fieldsFor(allData[index])), sheet));
  const put = (fields: Partial<TileData>): void => putEach(() => fields);
  const pick = (clicked: TileRef, withShift: boolean): void => {
    if (adding) {
      const duration = animation.at(-1)?.duration ?? FIRST_DURATION;
      put({ animation: [...animation, { column: columnOf(clicked), row: rowOf(clicked), duration }] });
    } else if (!withShift) choose([clicked]);
    else choose(chosen.includes(clicked) ? chosen.filter((each) => each !== clicked) : [...chosen, clicked]);
  };
  const bitmap = art.bitmap(sheet.image);
  const id = rowOf(tile) * (bitmap ? slotsIn(sheet, bitmap).width : COLLECTION_COLUMNS) + columnOf(tile);
  const title =
    chosen.length > 1 ? t('{count, number} tiles', { count: chosen.length }) : t('Tile with id {id}', { id: `${id}` });
  const remove = isCollection(sheet) && (
    <IconButton
      icon={Trash2}
      label={t('Remove from the tileset')}
      disabled={chosen.length >= tilesWithData(sheet).length}
      onClick={() => change(withoutTiles(sheet, chosen))}
    />
  );
  const prompt = adding ? t('Click the animation’s frames, in order.') : t('Click a tile to edit it. Shift adds more.');

  const middle = isCollection(sheet) ? (
    <div className={styles.collection}>
      <Note>{prompt}</Note>
      <CollectionTiles sheet={sheet} art={art} size={72} chosen={chosen} onChoose={pick} />
    </div>
  ) : (
    <SheetView
      cut={sheet}
      bitmap={bitmap}
      prompt={prompt}
      outlined={chosen.map((each) => cellRect({ x: columnOf(each), y: rowOf(each) }))}
      onPick={({ x, y }, withShift) => pick(tileRef(x, y), withShift)}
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
    <div key={chosen.join()}>
      <Section title={title} actions={remove}>
        <TextField
          label={t('Class')}
          mixed={isMixed('class')}
          value={data.class ?? ''}
          onChange={(name) => put({ class: name || undefined })}
        />
        <SelectField
          label={t('Walking')}
          mixed={isMixed('cost')}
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
        {(isMixed('collision') || isMixed('animation')) && (
          <Note tone="warning">
            {t('Their shapes or animations differ. A change below gives all of them those of the first.')}
          </Note>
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
          others={allData.slice(1).map((other) => other.properties ?? [])}
          onChange={(update) => putEach((own) => ({ properties: unlessEmpty(update(own.properties ?? [])) }))}
        />
      </Section>
    </div>
  );
  return { middle, right };
}
