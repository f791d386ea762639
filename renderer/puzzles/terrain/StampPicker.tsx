import { ImageOff, ZoomIn, ZoomOut } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { findSheet } from '../../../shared/autotile/sheet-tiles.ts';
import { isCollection } from '../../../shared/autotile/tile-data.ts';
import { columnOf, rowOf, tileRef, type TileRef } from '../../../shared/autotile/tile-ref.ts';
import type { Tileset } from '../../../shared/autotile/tileset.ts';
import { shownName } from '../../../shared/default-names.ts';
import { STAMP_BRUSH } from '../../../shared/map/editing/brushes.ts';
import { sheetsFor } from '../../../shared/map/grids.ts';
import { cellLayers } from '../../../shared/map/layer-tree.ts';
import { isCellLayer, type Layer } from '../../../shared/map/layers.ts';
import { activeLayer, type MapLevel, type MapSettings } from '../../../shared/map/settings.ts';
import { stampOfSheet, tilesOfStamp } from '../../../shared/map/stamps.ts';
import { t } from '../../../shared/messages.ts';
import type { Stamp } from '../../../shared/pack/brush.ts';
import { useArt } from '../../art/store.ts';
import { useSession } from '../../session/context.ts';
import type { PaintChoice, LevelProps } from '../../session/kind-ui.ts';
import { CollectionTiles } from '../../tilesets/CollectionTiles.tsx';
import { ZoomFrame } from '../../tilesets/viewport/SheetViewport.tsx';
import { SheetMemory, useSheetZoom, type SheetZoom } from '../../tilesets/viewport/zoom.ts';
import { takeStamp } from '../../tools/stamp.ts';
import { toolsOf, useTools } from '../../tools/store.ts';
import { IconButton } from '../../ui/Button.tsx';
import { SelectField } from '../../ui/fields.tsx';
import { Empty, Note, Row } from '../../ui/layout.tsx';
import { useActiveLayer } from './active-layer.ts';
import styles from './picker.module.css';
import { StampSheet, useStampZoom, type StampSheetProps } from './StampSheet.tsx';

/** The size at which the pictures of a collection start out, in CSS pixels, and the most that they grow to. */
const COLLECTION_TILE = 48;
const MOST_COLLECTION_ZOOM = 4;

/** Tiles are picked for a layer of plain tiles, and for the pin of an auto-tiled one. */
export function pickedFor(level: MapLevel, { tool, layer: id, brushId }: PaintChoice): string | undefined {
  const layer = activeLayer(level.settings, id);
  const picks = tool !== 'objects' && isCellLayer(layer) && (layer.type === 'tiles' || brushId === STAMP_BRUSH);
  return picks ? layer.id : undefined;
}

/** A layer that is still on built-in art is most likely to be painted with the sheet that the map uses elsewhere. */
function likeliestSheet({ settings }: MapLevel, layer: Layer, tilesets: readonly Tileset[]): string {
  const used = [
    layer.tileset,
    ...(settings.sheets ?? []).toReversed(),
    ...cellLayers(settings).map(({ tileset }) => tileset),
  ];
  return used.find((id) => tilesets.some((own) => own.id === id)) ?? layer.tileset;
}

/** Any of the pack's sheets, from which the tiles to stamp or pin are picked. */
export function StampPicker({ level }: LevelProps<MapSettings>): ReactNode {
  const session = useSession();
  const layer = useActiveLayer(level);
  const art = useArt();
  const stamp = useTools((state) => state.stamp);
  const [browsed, browse] = useState<{ layer: string; tileset: string; stamp?: Stamp }>();
  if (!isCellLayer(layer)) return null;
  // The sheet that was chosen in the list stays until a tile is taken from the map.
  const isBrowsing = browsed?.layer === layer.id && (!stamp || browsed.stamp === stamp);
  const shownId = isBrowsing ? browsed.tileset : (stamp?.tileset ?? likeliestSheet(level, layer, art.tilesets));
  const sheet = findSheet(art.tilesets, shownId);
  const image = sheet && art.bitmap(sheet.image);
  const show = (tileset: string): void => browse({ layer: layer.id, tileset, stamp });
  const picked = (stamp ? tilesOfStamp(stamp, layer.tileset) : [])
    .filter(({ tileset }) => tileset === shownId)
    .map(({ tile }) => tileRef(columnOf(tile), rowOf(tile)));
  const onPick = (tiles: readonly TileRef[], adding: boolean): void => {
    takeStamp(session, () => stampOfSheet(shownId, tiles), adding);
    browse({ layer: layer.id, tileset: shownId, stamp: toolsOf(session).state.stamp });
  };
  const sheetField = (
    <SelectField
      bare
      label={t('Take tiles from')}
      value={shownId}
      options={sheetsFor(level.settings, art.tilesets).map(({ id, name }) => ({ value: id, label: shownName(name) }))}
      onChange={show}
    />
  );
  if (sheet && isCollection(sheet))
    return <CollectionPicker key={shownId} {...{ sheet, picked, onPick, sheetField }} />;
  if (sheet && image) return <ImagePicker key={shownId} {...{ sheet, image, picked, onPick, sheetField }} />;
  return (
    <Picker sheetField={sheetField}>
      <Empty icon={ImageOff} title={t('The image is missing or broken')}>
        {t('Relink it under Problems, or choose another tileset.')}
      </Empty>
    </Picker>
  );
}

type SheetPickerProps = StampSheetProps & { sheetField: ReactNode };

function ImagePicker({ sheetField, ...props }: SheetPickerProps): ReactNode {
  const zoom = useStampZoom(props.sheet, props.image);
  const hint = t('Click a tile, or drag over several, and then paint on the map. Ctrl+click adds a tile.');
  return (
    <Picker {...{ sheetField, zoom, hint }}>
      <StampSheet {...props} zoom={zoom} />
    </Picker>
  );
}

function CollectionPicker({ sheet, picked, onPick, sheetField }: Omit<SheetPickerProps, 'image'>): ReactNode {
  const [memory] = useState(() => new SheetMemory());
  const zoom = useSheetZoom(() => 1, memory, MOST_COLLECTION_ZOOM);
  const art = useArt();
  return (
    <Picker {...{ sheetField, zoom }} hint={t('Click a tile, and then paint on the map. Ctrl+click adds a tile.')}>
      <ZoomFrame zoom={zoom}>
        <CollectionTiles
          sheet={sheet}
          art={art}
          size={Math.round(COLLECTION_TILE * zoom.scale)}
          chosen={picked}
          onChoose={(tile, adding) => onPick([tile], adding)}
        />
      </ZoomFrame>
    </Picker>
  );
}

interface PickerProps {
  sheetField: ReactNode;
  zoom?: SheetZoom;
  hint?: string;
  children: ReactNode;
}

function Picker({ sheetField, zoom, hint, children }: PickerProps): ReactNode {
  const wheel = t('Ctrl+wheel');
  return (
    <div className={styles.picker}>
      <div className={styles.room}>{children}</div>
      <div className={styles.controls}>
        {sheetField}
        {zoom && (
          <Row>
            <IconButton
              icon={ZoomOut}
              label={t('Smaller tiles')}
              detail={wheel}
              disabled={!zoom.zoomOut}
              onClick={zoom.zoomOut}
            />
            <output aria-label={t('Zoom of the tiles')}>
              {t('{share, number, percent}', { share: zoom.scale * devicePixelRatio })}
            </output>
            <IconButton
              icon={ZoomIn}
              label={t('Larger tiles')}
              detail={wheel}
              disabled={!zoom.zoomIn}
              onClick={zoom.zoomIn}
            />
          </Row>
        )}
        {hint && <Note>{hint}</Note>}
      </div>
    </div>
  );
}
