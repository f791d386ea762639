import { Stamp } from 'lucide-react';
import type { ReactNode } from 'react';
import { msg, t, translate } from '../../../shared/messages.ts';
import type { Level } from '../../../shared/pack/model.ts';
import { paintDeal } from '../../../shared/puzzles/link/brushes.ts';
import {
  gravities,
  gravityNames,
  linkLimits,
  MAX_PICTURE,
  type LinkSettings,
} from '../../../shared/puzzles/link/level.ts';
import { availablePictures } from '../../../shared/puzzles/link/pictures.ts';
import { useArt } from '../../art/store.ts';
import { Button } from '../../ui/Button.tsx';
import { NumberField, SegmentedField, SelectField, SwitchField, type Option } from '../../ui/fields.tsx';
import { Note, Section } from '../../ui/layout.tsx';
import type { LevelProps } from '../../session/kind-ui.ts';
import { settingFields } from '../setting-fields.ts';
import { SkinSection } from '../SkinSection.tsx';

const deals = (): Option<LinkSettings['deal']>[] => [
  { value: 'fixed', label: t('Fixed') },
  { value: 'shuffled', label: t('Shuffled') },
];

export function Inspector(props: LevelProps<LinkSettings>): ReactNode {
  const { level, levels, editEach } = props;
  const field = settingFields(props);
  const pictures = availablePictures(useArt());
  const shuffled = levels.filter(isShuffled);
  const deal = field('deal', t('Deal'));
  const paintDeals = (): void =>
    editEach(msg('Make deal editable'), (edit) => {
      if (isShuffled(edit.level)) paintDeal(edit);
    });
  return (
    <>
      <Section title={t('Tiles // of a link game')}>
        <SegmentedField {...deal} options={deals()} />
        {shuffled.length > 0 && (
          <NumberField
            {...field('fillPictures', t('Fill pictures'))}
            hint={t(
              'How many different pictures are dealt onto unpainted land. With 0, only the painted tiles are shuffled.',
            )}
            min={0}
            max={MAX_PICTURE}
          />
        )}
        {!deal.mixed && <Note>{describeDeal(level.settings)}</Note>}
        {shuffled.length > 0 && (
          <Button
            icon={Stamp}
            tooltip={t("Turn the deal for this level's seed into a fixed one that you can edit")}
            onClick={paintDeals}
          >
            {t('{n, plural, one {Make deal editable} other {Make # deals editable}}', { n: shuffled.length })}
          </Button>
        )}
        {shuffled.some(({ settings }) => settings.fillPictures > pictures.length) && (
          <Note tone="warning">
            {t('There is art for {n, plural, one {# picture} other {# pictures}}. The others show their number.', {
              n: pictures.length,
            })}
          </Note>
        )}
      </Section>
      <Section title={t('Rules')}>
        <SelectField
          {...field('gravity', t('Gravity'))}
          hint={t('Where tiles slide after a match. They pass over blank cells and stop at walls.')}
          options={gravities.map((value) => ({ value, label: translate(gravityNames[value]) }))}
        />
        <SwitchField
          {...field('margin', t('Margin // around a link board'))}
          hint={t('Paths may run through one ring of cells outside the board.')}
        />
        <NumberField
          {...field('timeLimit', t('Time limit (s)'))}
          hint={t('In seconds; 0 for none.')}
          min={0}
          max={linkLimits.timeLimit}
        />
        <NumberField
          {...field('hints', t('Hints'))}
          hint={t('How many hints a game allows.')}
          min={0}
          max={linkLimits.hints}
        />
        <NumberField
          {...field('shuffles', t('Shuffles'))}
          hint={t('How often a player may mix the tiles. A dead board with none left is lost.')}
          min={0}
          max={linkLimits.shuffles}
        />
      </Section>
      <SkinSection {...props} />
    </>
  );
}

function describeDeal({ deal, fillPictures }: LinkSettings): string {
  if (deal === 'fixed') return t('Tiles start where you paint them.');
  return fillPictures > 0
    ? t('Painted and face-down tiles are mixed for each seed, and can always be cleared.')
    : t('With 0, unpainted land stays empty. The painted tiles are mixed for each seed, and can always be cleared.');
}

function isShuffled({ settings }: Level<LinkSettings>): boolean {
  return settings.deal === 'shuffled';
}
