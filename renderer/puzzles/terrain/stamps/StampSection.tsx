import { BookmarkPlus, Replace } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { savedForm, stampDefinition } from '../../../../shared/map/saved-stamps.ts';
import { stampFrom, stampPicture, tilesOfStamp } from '../../../../shared/map/stamps.ts';
import { msg, t } from '../../../../shared/messages.ts';
import type { Stamp } from '../../../../shared/pack/brush.ts';
import { definitionsOf } from '../../../../shared/pack/context.ts';
import { useArt } from '../../../art/store.ts';
import { useSession } from '../../../session/context.ts';
import { setScatter } from '../../../tools/stamp.ts';
import { toolsOf, useTools } from '../../../tools/store.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { NumberField, SwitchField } from '../../../ui/fields.tsx';
import { Note, Section } from '../../../ui/layout.tsx';
import { TilePicture } from '../../../ui/Picture.tsx';
import { SavedStamps } from './SavedStamps.tsx';
import styles from './stamps.module.css';

const FIRST_DENSITY = 0.3;
/** A stamp of more tiles scatters them too, but their weights would fill the panel. */
const MOST_WEIGHTS = 48;

/** The current stamp, and the stamps that are saved in the pack. */
export function StampSection(): ReactNode {
  const session = useSession();
  const art = useArt();
  const tools = toolsOf(session);
  const stamp = useTools((state) => state.stamp);
  const density = useTools((state) => state.scatter?.density);
  const [renaming, setRenaming] = useState<string | null>(null);
  const saved = definitionsOf(art, stampDefinition);
  const save = (): void => {
    if (!stamp) return;
    session.transact(msg('Save stamp'), (edit) => {
      const name = t('Stamp {number}', { number: saved.length + 1 });
      const added = { uid: edit.newUid(), type: stampDefinition.type, name, data: savedForm(stamp, density) };
      edit.update({ definitions: [...edit.pack.definitions, added] });
      setRenaming(added.uid);
    });
  };
  const buttons = (
    <>
      <IconButton
        icon={Replace}
        label={t('Find and Replace Tile')}
        shortcut="Ctrl+H"
        onClick={() => void session.commands.run('edit.replaceTile')}
      />
      <IconButton icon={BookmarkPlus} label={t('Save this stamp')} disabled={!stamp} onClick={save} />
    </>
  );
  return (
    <Section title={t('Stamp')} actions={buttons}>
      {!stamp && <Note>{t('Choose tiles under Tiles, or Alt+drag over the map to take them from there.')}</Note>}
      {stamp && (
        <SwitchField
          label={t('Scatter')}
          hint={t('Paints the stamp’s tiles one at a time, at random')}
          value={density !== undefined}
          onChange={(on) => setScatter(session, on ? FIRST_DENSITY : undefined)}
        />
      )}
      {stamp && density !== undefined && (
        <>
          <NumberField
            label={t('Density, %')}
            hint={t('The share of the painted cells that get a tile')}
            min={1}
            max={100}
            value={Math.round(density * 100)}
            onChange={(percent) => setScatter(session, percent / 100)}
          />
          <Weights stamp={stamp} onChange={(weights) => tools.set({ stamp: { ...stamp, weights } })} />
        </>
      )}
      {saved.length > 0 && <SavedStamps saved={saved} renaming={renaming} onRenaming={setRenaming} />}
    </Section>
  );
}

function Weights({ stamp, onChange }: { stamp: Stamp; onChange: (weights: number[]) => void }): ReactNode {
  const art = useArt();
  const tiles = tilesOfStamp({ ...stamp, origin: undefined });
  if (tiles.length < 2 || tiles.length > MOST_WEIGHTS) return null;
  const weights = Array.from(stamp.cells, (_, index) => stamp.weights?.[index] ?? 1);
  return (
    <div className={styles.weights} role="group" aria-label={t('Weights')}>
      {tiles.map((tile, number) => {
        const index = tile.y * stamp.width + tile.x;
        return (
          <div key={index}>
            <TilePicture tile={stampPicture(stampFrom([tile]) ?? stamp, art)} size={24} />
            <NumberField
              bare
              label={t('Weight of tile {number}', { number: number + 1 })}
              hint={t('How often this tile is chosen, compared with the others')}
              min={0}
              max={1000}
              value={weights[index]}
              onChange={(weight) => onChange(weights.with(index, weight))}
            />
          </div>
        );
      })}
    </div>
  );
}
