import type { ReactNode } from 'react';
import { t } from '../../../shared/messages.ts';
import { MAX_AMOUNT, MAX_MOVES, type Match3Settings } from '../../../shared/puzzles/match3/settings.ts';
import { NumberField } from '../../ui/fields.tsx';
import { Section } from '../../ui/layout.tsx';
import type { LevelProps } from '../../session/kind-ui.ts';
import { settingFields } from '../setting-fields.ts';
import { SkinSection } from '../SkinSection.tsx';
import { ColorWeights } from './ColorWeights.tsx';
import { GoalList } from './GoalList.tsx';
import { RuleFields } from './RuleFields.tsx';

export function Inspector(props: LevelProps<Match3Settings>): ReactNode {
  const field = settingFields(props);
  return (
    <>
      <GoalList {...props}>
        <NumberField {...field('moveLimit', t('Move limit'))} min={1} max={MAX_MOVES} />
      </GoalList>
      <Section title={t('Stars')}>
        {([0, 1, 2] as const).map((index) => (
          <NumberField
            key={index}
            {...field(['stars', index], t('{n, plural, one {# star} other {# stars}}', { n: index + 1 }))}
            hint={t('The score that a win needs, with its bonus for spare moves. Tune, in Analysis, can set it.')}
            min={0}
            max={MAX_AMOUNT}
            step={100}
          />
        ))}
      </Section>
      <ColorWeights {...props} />
      <RuleFields {...props} />
      <SkinSection {...props} />
    </>
  );
}
