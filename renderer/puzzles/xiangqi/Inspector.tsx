import type { ReactNode } from 'react';
import { t } from '../../../shared/messages.ts';
import { MAX_CLOCK_SECONDS, type XiangqiSettings } from '../../../shared/puzzles/xiangqi/level.ts';
import type { Characters } from '../../../shared/puzzles/xiangqi/pieces.ts';
import { MAX_WIN_MOVES } from '../../../shared/puzzles/xiangqi/search/win.ts';
import { NumberField, SegmentedField, SelectField, type Option } from '../../ui/fields.tsx';
import { Note, Section } from '../../ui/layout.tsx';
import type { LevelProps } from '../../session/kind-ui.ts';
import { boundField, settingFields } from '../setting-fields.ts';
import { PositionSection } from './PositionSection.tsx';

const goals = (): Option<XiangqiSettings['goal']>[] => [
  { value: 'win', label: t('Win') },
  { value: 'mate', label: t('Mate in N') },
];

const opponents = (): Option<XiangqiSettings['opponent']>[] => [
  { value: 'person', label: t('Second player') },
  { value: 'easy', label: t('Engine: easy') },
  { value: 'medium', label: t('Engine: medium') },
  { value: 'hard', label: t('Engine: hard') },
];

const pieceStyles = (): Option<XiangqiSettings['pieceStyle']>[] => [
  { value: 'chinese', label: t('Chinese') },
  { value: 'latin', label: t('Latin') },
];

const notations = (): Option<XiangqiSettings['notation']>[] => [
  { value: 'chinese', label: t('Chinese') },
  { value: 'wxf', label: t('WXF') },
];

const characterSets = (): Option<Characters>[] => [
  { value: 'traditional', label: t('Traditional') },
  { value: 'simplified', label: t('Simplified') },
];

export function Inspector(props: LevelProps<XiangqiSettings>): ReactNode {
  const field = settingFields(props);
  const puzzles = props.levels.filter(({ settings }) => settings.goal === 'mate');

  return (
    <>
      <PositionSection {...props} />
      <Section title={t('Game // xiangqi')}>
        <SegmentedField {...field('goal', t('Goal'))} options={goals()} />
        {puzzles.length > 0 && <NumberField {...field('goalMoves', t('Moves to mate'))} min={1} max={MAX_WIN_MOVES} />}
        <SelectField {...field('opponent', t('Opponent'))} options={opponents()} />
        {puzzles.some(({ settings }) => settings.opponent !== 'person') && (
          <Note>{t('In a mate puzzle the engine finds the best defence at any strength.')}</Note>
        )}
        <NumberField
          {...field('clockSeconds', t('Clock (s)'))}
          hint={t('Seconds for each side; 0 turns the clocks off.')}
          min={0}
          max={MAX_CLOCK_SECONDS}
        />
        <NumberField
          {...field('searchMoves', t('Search depth'))}
          hint={t('Analysis tries every move for wins up to this long. From 5 up, it then looks for longer ones.')}
          min={1}
          max={MAX_WIN_MOVES}
        />
      </Section>
      <Section title={t('Look')}>
        <SegmentedField {...field('pieceStyle', t('Pieces // xiangqi'))} options={pieceStyles()} />
        <SegmentedField {...field('notation', t('Notation'))} options={notations()} />
        <SelectField
          {...boundField<XiangqiSettings, Characters>(props, t('Characters'), {
            read: ({ characters = 'traditional' }) => characters,
            write: (_, characters) => ({ characters }),
          })}
          options={characterSets()}
        />
      </Section>
    </>
  );
}
