import { Tabs } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { msg, t, translate, type Message } from '../../../../shared/messages.ts';
import { exportIdOf } from '../../../../shared/puzzles/match3/definitions/lookup.ts';
import type { PieceData } from '../../../../shared/puzzles/match3/definitions/piece.ts';
import { has } from '../../../../shared/puzzles/match3/definitions/traits.ts';
import { TextField } from '../../../ui/fields.tsx';
import { Note, Section } from '../../../ui/layout.tsx';
import { PropertiesEditor } from '../../../ui/PropertiesEditor.tsx';
import { BehaviourFields } from './BehaviourFields.tsx';
import styles from './dialog.module.css';
import type { PieceFormProps } from './form-props.ts';
import { LookFields } from './LookFields.tsx';
import { SpecialFields } from './SpecialFields.tsx';
import { TriggerFields } from './TriggerFields.tsx';

interface Page {
  id: string;
  label: Message;
  Fields: (props: PieceFormProps) => ReactNode;
  /** It means nothing for a collectable. */
  onBoardOnly?: boolean;
  count?: (data: PieceData) => number;
}

const pages: readonly Page[] = [
  { id: 'behaviour', label: msg('Behaviour'), Fields: BehaviourFields },
  {
    id: 'triggers',
    label: msg('Triggers'),
    Fields: TriggerFields,
    onBoardOnly: true,
    count: (data) => data.triggers.length,
  },
  { id: 'special', label: msg('Special'), Fields: SpecialFields, onBoardOnly: true },
  { id: 'pictures', label: msg('Pictures'), Fields: LookFields },
  { id: 'export', label: msg('Export'), Fields: ExportFields },
];

export function PieceForm({ readOnly, ...props }: PieceFormProps & { readOnly: boolean }): ReactNode {
  const { data } = props;
  const [chosen, choose] = useState(has(data, 'special') ? 'special' : 'behaviour');
  const shown = pages.filter(({ onBoardOnly }) => !onBoardOnly || data.place !== 'collectable');
  return (
    <Tabs.Root
      className={styles.form}
      value={shown.some(({ id }) => id === chosen) ? chosen : shown[0].id}
      onValueChange={choose}
    >
      <Tabs.List className={styles.tabs} aria-label={t('Parts of the piece')}>
        {shown.map(({ id, label, count }) => (
          <Tabs.Trigger key={id} value={id}>
            {translate(label)}
            {Boolean(count?.(data)) && <small>{count?.(data)}</small>}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {shown.map(({ id, Fields }) => (
        <Tabs.Content key={id} value={id} className={styles.page}>
          <fieldset disabled={readOnly}>
            <Fields {...props} />
          </fieldset>
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}

function ExportFields({ name, data, change }: PieceFormProps): ReactNode {
  return (
    <>
      <Section title={t('In exported files')}>
        <TextField
          label={t('Type')}
          placeholder={exportIdOf({ name, data: { ...data, exportId: '' } })}
          value={data.exportId}
          onChange={(exportId) => change({ exportId: exportId.trim() })}
        />
        <Note>{t('Your game knows the piece by this. Left empty, it is made from the piece’s name.')}</Note>
      </Section>
      <Section title={t('Custom properties')}>
        <Note>{t('They are exported with the piece, and change nothing in play.')}</Note>
        <PropertiesEditor
          properties={data.properties}
          onChange={(update) => change({ properties: update(data.properties) })}
        />
      </Section>
    </>
  );
}
