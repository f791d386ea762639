import { useState, type ReactNode } from 'react';
import { MOST_TILES_READ } from '../../../shared/autotile/detect/corners.ts';
import { addPlainTile, commonestTerrain, plainTilesOf } from '../../../shared/autotile/detect/findings.ts';
import { isClearTile } from '../../../shared/autotile/detect/tile-sample.ts';
import { transitionsOf, unjoinedTerrains } from '../../../shared/autotile/layouts/terrains.ts';
import { slotsIn } from '../../../shared/autotile/sheet-tiles.ts';
import { NO_TERRAIN } from '../../../shared/autotile/sheet.ts';
import { shownName } from '../../../shared/default-names.ts';
import type { Point } from '../../../shared/grid/grid.ts';
import { cellRect } from '../../../shared/grid/rect.ts';
import { t } from '../../../shared/messages.ts';
import { Note } from '../../ui/layout.tsx';
import { SheetView } from '../editor/SheetView.tsx';
import { focusOn, type CornerEditing } from './set-editing.ts';
import { SetModes } from './SetModes.tsx';
import styles from './sheet.module.css';
import { TerrainLabel } from './TerrainLabel.tsx';
import { TileMarks } from './TileMarks.tsx';

/** The designer clicks a plain tile of each terrain, and the set's other tiles are found from their pixels. */
export function FindPane(editing: CornerEditing): ReactNode {
  const { sheet, art, set, shown, painted, findings, unsure, putSet, focus } = editing;
  const [refusal, setRefusal] = useState<string>();
  const bitmap = art.bitmap(sheet.image);
  const plain = plainTilesOf(set);
  const unjoined = unjoinedTerrains(set);
  const isStarted = set.terrains.length > 0;

  const pick = (tile: Point): void => {
    if (!bitmap) return;
    const { width, height } = slotsIn(sheet, bitmap);
    const taken = plain.findIndex((other) => other?.x === tile.x && other.y === tile.y);
    if (width * height > MOST_TILES_READ) {
      return setRefusal(
        t('Terrains are found among at most {limit, number} tiles. Check the tile size.', { limit: MOST_TILES_READ }),
      );
    }
    if (isClearTile(bitmap, sheet, tile)) return setRefusal(t('That tile is transparent. Click another.'));
    if (taken >= 0)
      return setRefusal(t('That is the plain tile of {name} already.', { name: shownName(set.terrains[taken].name) }));
    if (plain.filter(Boolean).length === NO_TERRAIN) {
      return setRefusal(t('A set has at most {limit} terrains.', { limit: NO_TERRAIN }));
    }
    setRefusal(undefined);
    const found = addPlainTile({ set, findings }, tile, bitmap, sheet);
    // A base that levels are painted with, or that came with a layout, stays.
    const choosesBase = !painted && (findings.added.length > 0 || transitionsOf(set).length === 0);
    const changed = choosesBase ? { ...found.set, base: commonestTerrain(found.set) } : found.set;
    putSet(changed, found.findings);
    focus({ transition: transitionsOf(changed).at(-1) ?? focusOn(changed).transition });
  };

  const waiting = set.terrains.find((_, terrain) => !plain[terrain]);
  const prompt = waiting
    ? t('Click a plain tile of {name}.', { name: shownName(waiting.name) })
    : isStarted
      ? t('Click a plain tile of the next terrain, if there is one.')
      : t('Click one plain tile of each terrain, such as grass, dirt and water.');

  return (
    <>
      <SheetView
        cut={sheet}
        bitmap={bitmap}
        prompt={refusal ?? prompt}
        outlined={plain.flatMap((tile) => (tile ? cellRect(tile) : []))}
        onPick={pick}
      >
        <TileMarks cut={sheet} set={shown} unsure={unsure} />
      </SheetView>
      <SetModes {...editing} />
      <div className={styles.tray}>
        {set.terrains.map((_, terrain) => (
          <span key={terrain} className={styles.chip}>
            <TerrainLabel {...{ sheet, art, terrain }} set={shown} />
          </span>
        ))}
        {isStarted && (
          <Note>{t('{n, plural, one {# tile} other {# tiles}} in the set', { n: shown.tiles.length })}</Note>
        )}
        {unjoined.length > 0 && (
          <Note tone="warning">
            {t('No tiles join {names} to {base}. Click a terrain that lies between them, or paint their corners.', {
              names: unjoined.map((terrain) => shownName(set.terrains[terrain].name)),
              base: shownName(set.terrains[set.base].name),
            })}
          </Note>
        )}
      </div>
    </>
  );
}
