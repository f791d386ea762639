import { useCallback, useState, type ReactNode } from 'react';
import { findSheet, sheetTile } from '../../../../shared/autotile/sheet-tiles.ts';
import { columnOf, rowOf, tileRef } from '../../../../shared/autotile/tile-ref.ts';
import { isMap } from '../../../../shared/map/format.ts';
import { isEditable } from '../../../../shared/map/layer-tree.ts';
import { isCellLayer, type MapLayer } from '../../../../shared/map/layers.ts';
import type { SheetTile } from '../../../../shared/map/objects.ts';
import type { MapLevel } from '../../../../shared/map/settings.ts';
import { tilesOfStamp } from '../../../../shared/map/stamps.ts';
import { msg, t } from '../../../../shared/messages.ts';
import { sumOf } from '../../../../shared/sum.ts';
import { useArt } from '../../../art/store.ts';
import { useDocument, useSession } from '../../../session/context.ts';
import { readLevel } from '../../../session/effort.ts';
import type { EditorSession } from '../../../session/session.ts';
import { useAnswer } from '../../../session/use-answer.ts';
import { isSliceOver, nextSlice } from '../../../state/slices.ts';
import { toolsOf } from '../../../tools/store.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { TilePicture } from '../../../ui/Picture.tsx';
import { SegmentedField } from '../../../ui/fields.tsx';
import { Note, Section, Spacer } from '../../../ui/layout.tsx';
import { selectLayer } from '../active-layer.ts';
import { currentLayer } from '../layer-actions.ts';
import { TileChooser } from '../objects/TileChooser.tsx';
import styles from './stamps.module.css';

type Reach = 'layer' | 'map' | 'pack';

interface Use {
  level: MapLevel;
  layer: MapLayer;
  count: number;
}

async function usesOf(
  session: EditorSession,
  maps: readonly MapLevel[],
  reach: Reach,
  wanted: SheetTile,
  signal: AbortSignal,
): Promise<Use[]> {
  const uses: Use[] = [];
  for (const level of maps) {
    const layers = reach === 'layer' ? [currentLayer(session, level)] : level.settings.layers;
    const counts = await readLevel(
      session.workers,
      'countTile',
      { level, layers: layers.map(({ id }) => id), wanted },
      signal,
    );
    uses.push(
      ...layers.map((layer, index) => ({ level, layer, count: counts[index] })).filter(({ count }) => count > 0),
    );
    if (isSliceOver()) await nextSlice();
    signal.throwIfAborted();
  }
  return uses;
}

/** Selects the maps that use the tile, and its cells on the first layer that does. The shown ones come first. */
function selectUses(session: EditorSession, shown: MapLevel, uses: readonly Use[], wanted: SheetTile): void {
  const current = currentLayer(session, shown);
  const here = uses.filter(({ level }) => level.uid === shown.uid);
  const { level, layer } = here.find((use) => use.layer.id === current.id) ?? here.at(0) ?? uses[0];
  const layers = uses.filter((use) => use.level === level).map((use) => use.layer.id);
  session.selectLevel(level.id, [...new Set(uses.map((use) => use.level.id))]);
  selectLayer(session, layer.id);
  void session.work.run({ label: msg('Select Them'), failure: msg('Nothing was selected') }, async ({ signal }) => {
    const selection = await readLevel(session.workers, 'cellsOfTile', { level, layers, wanted }, signal);
    if (session.hasOnCanvas(level)) toolsOf(session).set({ tool: 'select', selection });
  });
}

export function ReplaceDialog({ level, onClose }: { level: MapLevel; onClose: () => void }): ReactNode {
  const session = useSession();
  const layer = currentLayer(session, level);
  const [wanted, setWanted] = useState<SheetTile | undefined>(() => {
    const { stamp } = toolsOf(session).state;
    const first = stamp && tilesOfStamp(stamp).at(0);
    return first && { tileset: first.tileset, column: columnOf(first.tile), row: rowOf(first.tile) };
  });
  const [replacement, setReplacement] = useState<SheetTile>();
  const [reach, setReach] = useState<Reach>('map');
  // Background work may change the pack while the dialog is open.
  const pack = useDocument((document) => document.pack);
  const shown = pack.levels.filter(isMap).find(({ uid }) => uid === level.uid);
  const { answer, isCurrent } = useAnswer(
    useCallback(
      (signal: AbortSignal) =>
        wanted && shown
          ? usesOf(session, reach === 'pack' ? pack.levels.filter(isMap) : [shown], reach, wanted, signal)
          : [],
      [session, pack, shown, reach, wanted],
    ),
  );
  const uses = (isCurrent && answer) || [];
  const open = uses.filter((use) => isEditable(use.level.settings, use.layer));
  const [count, replaced] = [uses, open].map((list) => sumOf(list, (use) => use.count));
  const maps = new Set(uses.map((use) => use.level)).size;

  const select = (): void => {
    if (wanted && shown) selectUses(session, shown, uses, wanted);
    onClose();
  };
  const replace = (): void => {
    if (!wanted || !replacement) return;
    const layers = new Map<string, string[]>();
    for (const {
      level: { uid },
      layer: { id },
    } of open)
      layers.set(uid, [...(layers.get(uid) ?? []), id]);
    session.edits.run('replaceTile', {
      label: msg('Replace tile'),
      levels: [...new Set(open.map((use) => use.level))],
      input: ({ uid }) => ({ layers: layers.get(uid) ?? [], wanted, replacement }),
      then: () =>
        session.notify(msg('{replaced, plural, one {# tile was} other {# tiles were}} replaced.', { replaced })),
    });
    onClose();
  };
  const firstSheet = wanted?.tileset ?? (isCellLayer(layer) ? layer.tileset : undefined);
  const footer = (
    <>
      <Button disabled={count === 0} onClick={select}>
        {t('Select Them')}
      </Button>
      <Spacer />
    </>
  );
  return (
    <Dialog
      title={t('Find and replace a tile')}
      size="medium"
      onClose={onClose}
      footer={footer}
      submit={{ label: t('Replace'), disabled: replaced === 0 || !replacement, run: replace }}
    >
      <div className={styles.pair}>
        <Section title={t('Find')} actions={<Swatch tile={wanted} />}>
          <TileChooser value={wanted} firstSheet={firstSheet} onChange={setWanted} />
        </Section>
        <Section title={t('Replace with')} actions={<Swatch tile={replacement} />}>
          <TileChooser value={replacement} firstSheet={firstSheet} onChange={setReplacement} />
        </Section>
      </div>
      <SegmentedField
        label={t('Look in')}
        value={reach}
        options={[
          { value: 'layer', label: t('This layer') },
          { value: 'map', label: t('This map') },
          { value: 'pack', label: t('The whole pack') },
        ]}
        onChange={setReach}
      />
      <Note>
        {wanted && !isCurrent
          ? t('Counting…')
          : wanted
            ? t(
                '{count, plural, =0 {It is not placed there.} one {It is placed once.} other {It is placed # times{maps, plural, one {} other {, in # maps}}.}} Tiles that a terrain brush chose do not count.',
                { count, maps },
              )
            : t('Click the tile to look for.')}
      </Note>
      {replaced < count && (
        <Note tone="warning">
          {t('{closed, plural, one {# is} other {# are}} on locked or hidden layers, and will not be replaced.', {
            closed: count - replaced,
          })}
        </Note>
      )}
    </Dialog>
  );
}

function Swatch({ tile }: { tile: SheetTile | undefined }): ReactNode {
  const { tilesets } = useArt();
  const sheet = tile && findSheet(tilesets, tile.tileset);
  return sheet && <TilePicture tile={sheetTile(sheet, tileRef(tile.column, tile.row))} size={24} />;
}
