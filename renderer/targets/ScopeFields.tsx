import type { ReactNode } from 'react';
import { t } from '../../shared/messages.ts';
import { levelsInOrder } from '../../shared/pack/variants.ts';
import type { Scope } from '../../shared/planning/targets/scope.ts';
import { useDocument, useShown } from '../session/context.ts';
import type { EditorSession } from '../session/session.ts';
import { NumberField, SelectField } from '../ui/fields.tsx';
import styles from './targets.module.css';

interface ScopeProps {
  scope: Scope;
  onChange: (scope: Scope) => void;
  offersSelection?: boolean;
}

/** Several selected levels, or else the whole pack. */
export function usualScope({ selectedIds }: EditorSession): Scope {
  return selectedIds.length > 1 ? { ids: selectedIds } : {};
}

/** Chooses the whole pack, the selection, a range or a group. */
export function ScopeFields({ scope, onChange, offersSelection }: ScopeProps): ReactNode {
  const levels = useDocument(({ pack }) => levelsInOrder(pack.levels));
  const ids = useShown(({ selectedIds }) => selectedIds);
  const groups = [...new Set(levels.flatMap(({ group }) => group ?? []))];
  const selection = {
    label: t('{n, plural, one {The selected level} other {The # selected levels}}', { n: ids.length }),
    scope: { ids },
  };
  const choices: { label: string; scope: Scope }[] = [
    { label: t('All levels'), scope: {} },
    ...(offersSelection ? [selection] : []),
    { label: t('A range'), scope: { range: scope.range ?? [1, levels.length] } },
    ...groups.map((group) => ({ label: t('Group: {group}', { group }), scope: { group } })),
  ];
  const keyOf = ({ ids, range, group }: Scope): string => JSON.stringify([Boolean(ids), Boolean(range), group]);
  const { range } = scope;
  const limits = { bare: true, min: 1, max: levels.length };
  return (
    <div className={styles.scope}>
      <SelectField
        bare
        label={t('Which levels')}
        value={choices.findIndex((choice) => keyOf(choice.scope) === keyOf(scope))}
        options={choices.map(({ label }, value) => ({ value, label }))}
        onChange={(index) => onChange(choices[index].scope)}
      />
      {range && (
        <>
          <NumberField
            {...limits}
            label={t('From level')}
            value={range[0]}
            onChange={(first) => onChange({ range: [first, Math.max(first, range[1])] })}
          />
          <span aria-hidden>–</span>
          <NumberField
            {...limits}
            label={t('To level')}
            value={range[1]}
            onChange={(last) => onChange({ range: [Math.min(last, range[0]), last] })}
          />
        </>
      )}
    </div>
  );
}
