import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../../shared/messages.ts';
import {
  dropSchema,
  MAX_DROP_COUNT,
  MAX_DROP_WEIGHT,
  MAX_DROPS,
  type Drop,
} from '../../../../shared/puzzles/match3/definitions/drop-table.ts';
import { findPiece } from '../../../../shared/puzzles/match3/definitions/lookup.ts';
import { has } from '../../../../shared/puzzles/match3/definitions/traits.ts';
import { sumOf } from '../../../../shared/sum.ts';
import { useArt } from '../../../art/store.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { NumberField, SelectField } from '../../../ui/fields.tsx';
import { Note } from '../../../ui/layout.tsx';
import { Menu, type MenuItem } from '../../../ui/Menu.tsx';
import { DefinitionPicture } from '../DefinitionPicture.tsx';
import { PlacedFields } from '../PlacedFields.tsx';
import { LimitField } from './controls.tsx';
import styles from './forms.module.css';
import { changedDrop } from './piece-edits.ts';
import { pieceOptions } from './piece-options.ts';

export function DropTableForm({ drops, onChange }: { drops: Drop[]; onChange: (drops: Drop[]) => void }): ReactNode {
  const options = pieceOptions(useArt(), (data) => has(data, 'falls'));
  const total = sumOf(drops, ({ weight }) => weight);
  const additions = (): MenuItem[] =>
    options.map(({ value: piece, label }) => ({
      label,
      onSelect: () => onChange([...drops, dropSchema.parse({ piece })]),
    }));
  return (
    <div className={styles.cards}>
      {drops.map((drop, index) => (
        <div key={index} className={styles.card} role="group" aria-label={t('Drop {n}', { n: index + 1 })}>
          <DropFields
            drop={drop}
            share={total && drop.weight / total}
            onChange={(changed) => onChange(drops.with(index, changed))}
            onRemove={() => onChange(drops.toSpliced(index, 1))}
          />
        </div>
      ))}
      <div>
        <Menu items={additions}>
          <Button icon={Plus} disabled={drops.length >= MAX_DROPS}>
            {t('Add drop')}
          </Button>
        </Menu>
      </div>
      <Note>
        {t('Paint the table on a spawner, or give it to all of a level’s spawners under Rules in the inspector.')}
      </Note>
    </div>
  );
}

interface DropFieldsProps {
  drop: Drop;
  share: number;
  onChange: (drop: Drop) => void;
  onRemove: () => void;
}

function DropFields({ drop, share, onChange, onRemove }: DropFieldsProps): ReactNode {
  const context = useArt();
  const definition = findPiece(drop.piece, context);
  const { weight, least, most, total } = drop;
  const update = (fields: Partial<Drop>): void => onChange(changedDrop(drop, fields));
  return (
    <>
      <header>
        {definition && <DefinitionPicture definition={definition} placed={drop} size={28} />}
        <SelectField
          bare
          label={t('Piece')}
          options={pieceOptions(context, (data) => has(data, 'falls'))}
          value={drop.piece}
          onChange={(piece) => onChange({ piece, weight, least, most, total })}
        />
        <Note>{t('{share, number, percent} of drops', { share })}</Note>
        <IconButton icon={X} label={t('Remove drop')} onClick={onRemove} />
      </header>
      <div className={styles.figures}>
        <NumberField
          stacked
          label={t('Weight')}
          hint={t('How often it drops, compared with the others.')}
          min={0}
          max={MAX_DROP_WEIGHT}
          value={weight}
          onChange={(value) => update({ weight: value })}
        />
        <NumberField
          stacked
          label={t('Least on the board')}
          hint={t('It drops first while the board has fewer.')}
          min={0}
          max={MAX_DROP_COUNT}
          value={least}
          onChange={(value) => update({ least: value })}
        />
        <LimitField
          label={t('Most on the board')}
          max={MAX_DROP_COUNT}
          value={most}
          onChange={(value) => update({ most: value })}
        />
        <LimitField
          label={t('Most in a game')}
          max={MAX_DROP_COUNT}
          value={total}
          onChange={(value) => update({ total: value })}
        />
        {definition && (
          <PlacedFields stacked definition={definition} placed={[drop]} onChange={(values) => update(values)} />
        )}
      </div>
    </>
  );
}
