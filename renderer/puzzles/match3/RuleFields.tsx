import type { ReactNode } from 'react';
import { msg, t, translate, type Message } from '../../../shared/messages.ts';
import { definitionsOf } from '../../../shared/pack/context.ts';
import { dropTableType } from '../../../shared/puzzles/match3/definitions/drop-table.ts';
import { MAX_POINTS } from '../../../shared/puzzles/match3/definitions/effects.ts';
import { allPieces, nameOf } from '../../../shared/puzzles/match3/definitions/lookup.ts';
import { has } from '../../../shared/puzzles/match3/definitions/traits.ts';
import { withSpecial } from '../../../shared/puzzles/match3/goals.ts';
import {
  MAX_SCORED_CASCADE,
  scoringOf,
  specialsOf,
  usualScoring,
  type Match3Settings,
  type Scoring,
} from '../../../shared/puzzles/match3/settings.ts';
import { useArt } from '../../art/store.ts';
import type { LevelProps } from '../../session/kind-ui.ts';
import { Field } from '../../ui/Field.tsx';
import { NumberField, SegmentedField, SelectField, SwitchField } from '../../ui/fields.tsx';
import { Section, Stack } from '../../ui/layout.tsx';
import { Tooltip } from '../../ui/Tooltip.tsx';
import { BUTTONS_ON_PAGE, usePage } from '../../ui/use-page.tsx';
import { boundField, settingFields, type SettingAccess, type SettingField } from '../setting-fields.ts';
import { DefinitionPicture } from './DefinitionPicture.tsx';
import styles from './match3.module.css';
import { updateSettings } from './update-settings.ts';

type Props = LevelProps<Match3Settings>;

const NO_TABLE = '';

const scoreLabels: Record<keyof Scoring, [label: Message, hint: Message]> = {
  gem: [msg('Gem'), msg('It is multiplied by the round of the cascade.')],
  deepestCascade: [msg('Highest multiplier'), msg('Later rounds of a cascade score as this one does.')],
  obstacle: [msg('Obstacle'), msg('For each hit on one.')],
  special: [msg('Special'), msg('For making one.')],
  delivery: [msg('Delivery'), msg('For a piece that reaches an exit.')],
  spareMove: [msg('Spare move'), msg('For each move that a win leaves over.')],
};

/** A rule at its usual value is written as undefined, and so left out of the level's settings. */
function ruleField<Value>(
  props: Props,
  label: string,
  access: SettingAccess<Match3Settings, Value>,
): SettingField<Value> {
  return {
    ...boundField(props, label, access),
    onChange: (value) =>
      updateSettings(props, msg('Change {label}', { label }), (own) => ({ ...own, ...access.write(own, value) })),
  };
}

export function RuleFields(props: Props): ReactNode {
  const tables = definitionsOf(useArt(), dropTableType);
  return (
    <Section title={t('Rules')}>
      <SegmentedField
        {...ruleField(props, t('Played by'), {
          read: ({ play }) => play ?? 'swap',
          write: (_, play) => ({ play: play === 'swap' ? undefined : play }),
        })}
        hint={t('Swapping two neighbours, or tapping a group of two or more of one colour.')}
        options={[
          { value: 'swap', label: t('Swap') },
          { value: 'tap', label: t('Tap') },
        ]}
      />
      <SpecialToggles {...props} />
      {tables.length > 0 && (
        <SelectField
          {...ruleField(props, t('Drop table'), {
            read: ({ dropTable }) => dropTable ?? NO_TABLE,
            write: (_, uid) => ({ dropTable: uid || undefined }),
          })}
          hint={t('What spawners drop, unless a table is painted on them.')}
          options={[
            { value: NO_TABLE, label: t('Gems only') },
            ...tables.map(({ uid, name }) => ({ value: uid, label: name })),
          ]}
        />
      )}
      <SwitchField
        {...settingFields(props)('solidBlanks', t('Solid blanks'))}
        hint={t('Gems rest on blank cells and slide around them, instead of falling through.')}
      />
      <ScoreFields {...props} />
    </Section>
  );
}

function SpecialToggles(props: Props): ReactNode {
  const { levels } = props;
  const specials = allPieces(useArt()).filter(({ data }) => has(data, 'special'));
  const page = usePage(specials, { size: BUTTONS_ON_PAGE });
  return (
    <>
      <Field label={t('Specials')} hint={t('The specials that matches make on this level.')}>
        {(control) => (
          <div {...control} title={undefined} className={styles.specials} role="group">
            {page.entries.map(([, special]) => {
              const using = levels.filter(({ settings }) => specialsOf(settings).includes(special.uid)).length;
              const isOn = using === levels.length;
              const label = t('Matches make: {name}', { name: nameOf(special) });
              return (
                <Tooltip key={special.uid} label={label}>
                  <button
                    type="button"
                    aria-label={label}
                    aria-pressed={isOn || (using > 0 && 'mixed')}
                    onClick={() =>
                      updateSettings(props, msg('Change specials'), (own) => withSpecial(own, special.uid, !isOn))
                    }
                  >
                    <DefinitionPicture definition={special} size={22} />
                  </button>
                </Tooltip>
              );
            })}
          </div>
        )}
      </Field>
      {page.controls}
    </>
  );
}

function ScoreFields(props: Props): ReactNode {
  const names = Object.keys(scoreLabels) as (keyof Scoring)[];
  function withScore(settings: Match3Settings, name: keyof Scoring, points: number): Partial<Match3Settings> {
    const all = { ...scoringOf(settings), [name]: points };
    const unusual = names.filter((each) => all[each] !== usualScoring[each]).map((each) => [each, all[each]] as const);
    return { scoring: unusual.length > 0 ? Object.fromEntries(unusual) : undefined };
  }
  return (
    <details className={styles.scores}>
      <summary>{t('Scores')}</summary>
      <Stack>
        {names.map((name) => (
          <NumberField
            key={name}
            {...ruleField(props, translate(scoreLabels[name][0]), {
              read: (settings) => scoringOf(settings)[name],
              write: (settings, points) => withScore(settings, name, points),
            })}
            hint={translate(scoreLabels[name][1])}
            {...(name === 'deepestCascade' ? { min: 1, max: MAX_SCORED_CASCADE } : { min: 0, max: MAX_POINTS })}
          />
        ))}
      </Stack>
    </details>
  );
}
