import type { ReactNode } from 'react';
import { pointOf } from '../../../shared/autotile/layouts/marking.ts';
import { nextEmptySlot, tilesOf } from '../../../shared/autotile/layouts/slots.ts';
import { t } from '../../../shared/messages.ts';
import { Button } from '../../ui/Button.tsx';
import { SegmentedField, type Option } from '../../ui/fields.tsx';
import { Note, Spacer } from '../../ui/layout.tsx';
import type { Mode, SetEditing } from './set-editing.ts';
import styles from './sheet.module.css';

/** The ways to fill a set, and the answers to its unsure tiles. */
export function SetModes({ set, mode, transition, findings, unsure, putSet, focus }: SetEditing): ReactNode {
  if (set.type === 'a2') return null;
  if (set.type === 'corner' && set.terrains.length === 0) {
    return (
      <div className={styles.modes}>
        <Note>{t('The tiles that join the terrains, and their variants, are then found from the picture.')}</Note>
      </div>
    );
  }
  const options: Option<Mode>[] = [
    ...(set.type === 'corner' ? [{ value: 'find' as const, label: t('Find terrains') }] : []),
    { value: 'paint', label: set.type === 'corner' ? t('Paint corners') : t('Paint edges') },
    { value: 'slots', label: t('Fill slots') },
  ];
  return (
    <div className={styles.modes}>
      <SegmentedField
        bare
        label={t('How to fill the set')}
        value={mode}
        options={options}
        onChange={(chosen) =>
          focus({ mode: chosen, target: tilesOf(set).length === 0 ? nextEmptySlot(set, transition) : undefined })
        }
      />
      <Spacer />
      {set.type === 'corner' && unsure.length > 0 && (
        <>
          <Note tone="warning">{t('{n} unsure', { n: unsure.length })}</Note>
          <Button
            tooltip={t('Put the tiles with a question mark in the set, with the corners that are shown')}
            onClick={() => putSet({ ...set, tiles: [...set.tiles, ...unsure] })}
          >
            {t('Accept')}
          </Button>
          <Button
            tooltip={t('Remove the question marks. These tiles stay out of the set.')}
            onClick={() => putSet(set, { ...findings, refused: [...findings.refused, ...unsure.map(pointOf)] })}
          >
            {t('Leave out')}
          </Button>
        </>
      )}
    </div>
  );
}
