import type { ReactNode } from 'react';
import { msg, t, translate } from '../../shared/messages.ts';
import type { PlayOptions } from '../../shared/puzzles/play-options.ts';
import { SwitchField } from '../ui/fields.tsx';
import styles from './exchange.module.css';

const switches = [
  { name: 'undo', label: msg('Allow undo'), hint: msg('Testers can take moves back') },
  { name: 'hints', label: msg('Allow hints'), hint: msg('Testers can ask for a hint') },
  {
    name: 'newSeeds',
    label: msg('New seed for each attempt'),
    hint: msg('Testers cannot learn a level’s random pieces by heart'),
  },
  {
    name: 'unlockInOrder',
    label: msg('Unlock levels in order'),
    hint: msg('A level opens when the one before it is won'),
  },
] as const;

interface PlayOptionFieldsProps {
  value: PlayOptions;
  onChange: (value: PlayOptions) => void;
}

export function PlayOptionFields({ value, onChange }: PlayOptionFieldsProps): ReactNode {
  return (
    <div className={styles.playOptions} role="group" aria-label={t('Options of the playable pack')}>
      {switches.map(({ name, label, hint }) => (
        <SwitchField
          key={name}
          label={translate(label)}
          hint={translate(hint)}
          value={value[name]}
          onChange={(isOn) => onChange({ ...value, [name]: isOn })}
        />
      ))}
    </div>
  );
}
