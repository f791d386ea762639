import { useState, type ReactNode } from 'react';
import { sheetsIn, sheetTile } from '../../../../shared/autotile/sheet-tiles.ts';
import { isCollection, tilesWithData } from '../../../../shared/autotile/tile-data.ts';
import { columnOf, rowOf, tileRef, type TileRef } from '../../../../shared/autotile/tile-ref.ts';
import { shownName } from '../../../../shared/default-names.ts';
import type { SheetTile } from '../../../../shared/map/objects.ts';
import { t } from '../../../../shared/messages.ts';
import { useArt } from '../../../art/store.ts';
import { SelectField } from '../../../ui/fields.tsx';
import { TilePicture } from '../../../ui/Picture.tsx';
import { InlineStampSheet } from '../StampSheet.tsx';
import styles from './objects.module.css';

/** Chooses one tile of any of the pack's sheets. */
export function TileChooser({
  value,
  firstSheet,
  onChange,
}: {
  value?: SheetTile;
  /** The id of the sheet to show while there is no value. */
  firstSheet?: string;
  onChange: (tile: SheetTile) => void;
}): ReactNode {
  const art = useArt();
  const sheets = sheetsIn(art.tilesets);
  const [shownId, show] = useState(value?.tileset ?? firstSheet);
  const sheet = sheets.find(({ id }) => id === shownId) ?? sheets[sheets.length - 1];
  const chosen = value?.tileset === sheet.id ? value : undefined;
  const choose = (tile: TileRef): void => onChange({ tileset: sheet.id, column: columnOf(tile), row: rowOf(tile) });
  const image = art.bitmap(sheet.image);
  return (
    <>
      {sheets.length > 1 && (
        <SelectField
          label={t('Tileset')}
          value={sheet.id}
          options={sheets.map(({ id, name }) => ({ value: id, label: shownName(name) }))}
          onChange={show}
        />
      )}
      {isCollection(sheet) ? (
        <div className={styles.choices}>
          {tilesWithData(sheet).map(({ tile }, index) => (
            <button
              key={tile}
              type="button"
              aria-label={t('Tile {number}', { number: index + 1 })}
              aria-pressed={chosen !== undefined && tile === tileRef(chosen.column, chosen.row)}
              onClick={() => choose(tile)}
            >
              <TilePicture tile={sheetTile(sheet, tile)} size={27} />
            </button>
          ))}
        </div>
      ) : (
        image && (
          <InlineStampSheet
            key={sheet.id}
            sheet={sheet}
            image={image}
            picked={chosen ? [tileRef(chosen.column, chosen.row)] : []}
            onPick={([tile]) => choose(tile)}
          />
        )
      )}
    </>
  );
}
