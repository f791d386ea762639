import type { ReactNode } from 'react';
import { msg, t, translate, type Message } from '../../../../shared/messages.ts';
import { MAX_POINTS } from '../../../../shared/puzzles/match3/definitions/effects.ts';
import { MAX_FOOTPRINT, MAX_HITS, type PieceData } from '../../../../shared/puzzles/match3/definitions/piece.ts';
import {
  applies,
  canBeHit,
  fullHits,
  hasColor,
  isGemLike,
} from '../../../../shared/puzzles/match3/definitions/traits.ts';
import { usualScoring } from '../../../../shared/puzzles/match3/settings.ts';
import { NumberField, SegmentedField, SelectField } from '../../../ui/fields.tsx';
import { Note, Section } from '../../../ui/layout.tsx';
import { ColorToggles } from '../ColorToggles.tsx';
import { ColorSelect } from '../PlacedFields.tsx';
import { Check } from './controls.tsx';
import type { PieceFormProps } from './form-props.ts';
import styles from './forms.module.css';
import { movedTo } from './starters.ts';
import { optionsOf, placeHelp, placeLabels } from './words.ts';

type Switch = 'falls' | 'swaps' | 'matches' | 'holds' | 'stopsGems' | 'stopsBlasts';

function traitWords({ place }: PieceData): [Switch, label: Message, help: Message][] {
  return [
    ['falls', msg('Falls'), msg('It drops as a gem does.')],
    ['swaps', msg('Swaps'), msg('The player can move it.')],
    place === 'over'
      ? ['matches', msg('Lets its gem match'), msg('Otherwise the gem is shut in.')]
      : ['matches', msg('Matches'), msg('It has a colour, as a gem has.')],
    ['holds', msg('Holds its gem'), msg('The gem cannot fall or swap.')],
    ['stopsGems', msg('Stops gems'), msg('None gets through it.')],
    ['stopsBlasts', msg('Stops blasts'), msg('It shields what lies behind.')],
  ];
}

const sides = Array.from({ length: MAX_FOOTPRINT }, (_, index) => index + 1);
const footprints = sides.flatMap((width) =>
  sides.map((height) => ({ width, height, value: `${width}×${height}`, label: `${width}×${height}` })),
);

export function BehaviourFields(props: PieceFormProps): ReactNode {
  const { data, change } = props;
  const traits = traitWords(data).filter(([trait]) => applies(data, trait));
  return (
    <>
      <Section title={t('Where it lies')}>
        <SegmentedField
          bare
          label={t('Where it lies')}
          options={optionsOf(placeLabels)}
          value={data.place}
          onChange={(place) => change(movedTo(data, place))}
        />
        <div className={styles.noteAndField}>
          <Note>{translate(placeHelp[data.place])}</Note>
          {applies(data, 'footprint') && (
            <SelectField
              label={t('Footprint')}
              hint={t('Columns × rows. All its cells share its hits.')}
              options={footprints}
              value={`${data.width}×${data.height}`}
              onChange={(chosen) => {
                const { width, height } = footprints.find(({ value }) => value === chosen) ?? data;
                change({ width, height });
              }}
            />
          )}
        </div>
        {traits.length > 0 && (
          <div className={styles.checks}>
            {traits.map(([trait, label, help]) => (
              <Check
                key={trait}
                label={translate(label)}
                help={translate(help)}
                value={data[trait]}
                onChange={(isOn) => change({ [trait]: isOn })}
              />
            ))}
          </div>
        )}
      </Section>
      {data.place !== 'collectable' && <HitFields {...props} />}
    </>
  );
}

function HitFields(props: PieceFormProps): ReactNode {
  const { data, change } = props;
  const { hitBy } = data;
  const changeHitBy = (fields: Partial<typeof hitBy>): void => change({ hitBy: { ...hitBy, ...fields } });
  const choosesColors = (hitBy.match || hitBy.beside) && !isGemLike(data);
  const needsEach = choosesColors && hitBy.color === 'each';
  return (
    <Section title={t('What hits it')}>
      <div className={styles.checks}>
        <Check label={t('A match on it')} value={hitBy.match} onChange={(match) => changeHitBy({ match })} />
        <Check label={t('A match beside it')} value={hitBy.beside} onChange={(beside) => changeHitBy({ beside })} />
        <Check label={t('A blast')} value={hitBy.blast} onChange={(blast) => changeHitBy({ blast })} />
      </div>
      <div className={styles.pairs}>
        {choosesColors && (
          <SelectField
            label={t('Matches of')}
            options={[
              { value: 'any', label: t('Any colour') },
              { value: 'own', label: t('Its own colour') },
              { value: 'each', label: t('Each of these once') },
            ]}
            value={hitBy.color}
            onChange={(color) =>
              changeHitBy({
                color,
                ...(color === 'each' && hitBy.colors.length === 0 && { colors: ['red', 'yellow', 'blue'] }),
              })
            }
          />
        )}
        {needsEach && (
          <ColorToggles
            label={t('Colours needed')}
            value={hitBy.colors}
            onChange={(colors) => changeHitBy({ colors })}
          />
        )}
        {hasColor(data) && (
          <ColorSelect label={t('Colour')} value={data.color} onChange={(color) => change({ color })} />
        )}
        {canBeHit(data) && !needsEach && (
          <NumberField
            label={t('Hits')}
            hint={t('How many hits destroy it. With 0 it never breaks, but its triggers still fire.')}
            min={0}
            max={MAX_HITS}
            value={data.hits}
            onChange={(hits) => change({ hits })}
          />
        )}
        {canBeHit(data) && <PointsFields {...props} />}
      </div>
      {canBeHit(data) && fullHits(data) === 0 && <Note>{t('It never breaks, but each hit fires its triggers.')}</Note>}
      {fullHits(data) > 1 && (
        <Check
          label={t('Goals count each hit')}
          help={t('As they count layers of jelly. Otherwise they count whole pieces.')}
          value={data.countsHits}
          onChange={(countsHits) => change({ countsHits })}
        />
      )}
    </Section>
  );
}

function PointsFields({ data: { points }, change }: PieceFormProps): ReactNode {
  return (
    <>
      <SelectField
        label={t('A hit scores')}
        hint={t('Each level sets its points for a gem and for an obstacle, under Scores in the inspector.')}
        options={[
          { value: 'obstacle', label: t('As an obstacle') },
          { value: 'gem', label: t('As a gem') },
          { value: 'own', label: t('Its own points') },
        ]}
        value={typeof points === 'number' ? 'own' : points}
        onChange={(chosen) => change({ points: chosen === 'own' ? usualScoring.obstacle : chosen })}
      />
      {typeof points === 'number' && (
        <NumberField
          label={t('Points')}
          min={0}
          max={MAX_POINTS}
          value={points}
          onChange={(own) => change({ points: own })}
        />
      )}
    </>
  );
}
