import type { ReactNode } from 'react';
import { MAX_AMOUNT, MAX_MOVES, type Match3Settings } from '../../../shared/puzzles/match3/settings.ts';
import { count } from '../../../shared/words.ts';
import { NumberField, SwitchField } from '../../ui/fields.tsx';
import { Section } from '../../ui/layout.tsx';
import type { LevelProps } from '../../session/kind-ui.ts';
import { settingFields } from '../setting-fields.ts';
import { SkinSection } from '../SkinSection.tsx';
import { ColorWeights } from './ColorWeights.tsx';
import { GoalList } from './GoalList.tsx';

export function Inspector(props: LevelProps<Match3Settings>): ReactNode {
  const { level, change } = props;
  const { stars } = level.settings;
  const field = settingFields(props);
  return (
    <>
      <GoalList {...props} />
      <Section title="Moves and stars">
        <NumberField {...field('moveLimit', 'Move limit')} min={1} max={MAX_MOVES} />
        {stars.map((threshold, index) => (
          <NumberField
            key={index}
            label={count(index + 1, 'star')}
            hint="The score that a win needs, with its bonus for spare moves. Tune, in Analysis, can set it."
            min={0}
            max={MAX_AMOUNT}
            step={100}
            value={threshold}
            onChange={(score) => change('Change stars', { stars: stars.with(index, score) as typeof stars })}
          />
        ))}
      </Section>
      <ColorWeights {...props} />
      <Section title="Falling">
        <SwitchField
          {...field('solidBlanks', 'Solid blanks')}
          hint="Gems rest on blank cells and slide around them, instead of falling through."
        />
      </Section>
      <SkinSection {...props} />
    </>
  );
}
