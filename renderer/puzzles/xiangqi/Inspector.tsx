import type { ReactNode } from 'react';
import { MAX_CLOCK_SECONDS, MAX_MATE_MOVES, type XiangqiSettings } from '../../../shared/puzzles/xiangqi/level.ts';
import { NumberField, SegmentedField, SelectField } from '../../ui/fields.tsx';
import { Note, Section } from '../../ui/layout.tsx';
import type { LevelProps } from '../../session/kind-ui.ts';
import { settingFields } from '../setting-fields.ts';
import { PositionSection } from './PositionSection.tsx';

const GOALS = [
  { value: 'win', label: 'Win' },
  { value: 'mate', label: 'Mate in N' },
] as const;

const OPPONENTS = [
  { value: 'person', label: 'Second player' },
  { value: 'easy', label: 'Engine: easy' },
  { value: 'medium', label: 'Engine: medium' },
  { value: 'hard', label: 'Engine: hard' },
] as const;

const PIECE_STYLES = [
  { value: 'chinese', label: 'Chinese' },
  { value: 'latin', label: 'Latin' },
] as const;

const NOTATIONS = [
  { value: 'chinese', label: 'Chinese' },
  { value: 'wxf', label: 'WXF' },
] as const;

export function Inspector(props: LevelProps<XiangqiSettings>): ReactNode {
  const { settings } = props.level;
  const field = settingFields(props);
  const isPuzzle = settings.goal === 'mate';

  return (
    <>
      <PositionSection {...props} />
      <Section title="Game">
        <SegmentedField {...field('goal', 'Goal')} options={GOALS} />
        {isPuzzle && <NumberField {...field('goalMoves', 'Moves to mate')} min={1} max={MAX_MATE_MOVES} />}
        <SelectField {...field('opponent', 'Opponent')} options={OPPONENTS} />
        {isPuzzle && settings.opponent !== 'person' && (
          <Note>In a mate puzzle the engine finds the best defence at any strength.</Note>
        )}
        <NumberField
          {...field('clockSeconds', 'Clock (s)')}
          hint="Seconds for each side; 0 turns the clocks off."
          min={0}
          max={MAX_CLOCK_SECONDS}
        />
        <NumberField
          {...field('searchMoves', 'Search depth')}
          hint="The longest forced win that analysis looks for, in moves"
          min={1}
          max={MAX_MATE_MOVES}
        />
      </Section>
      <Section title="Look">
        <SegmentedField {...field('pieceStyle', 'Pieces')} options={PIECE_STYLES} />
        <SegmentedField {...field('notation', 'Notation')} options={NOTATIONS} />
      </Section>
    </>
  );
}
