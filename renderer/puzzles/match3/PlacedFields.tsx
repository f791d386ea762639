import type { ReactNode } from 'react';
import { t, translate } from '../../../shared/messages.ts';
import { colorNames, type ColorName } from '../../../shared/puzzles/match3/colors.ts';
import { MAX_COUNT } from '../../../shared/puzzles/match3/definitions/effects.ts';
import { isBuiltIn } from '../../../shared/puzzles/match3/definitions/ids.ts';
import { MAX_HITS, type PieceDefinition, type Placed } from '../../../shared/puzzles/match3/definitions/piece.ts';
import { neededColors, placedValues } from '../../../shared/puzzles/match3/definitions/traits.ts';
import { colorLabels } from '../../../shared/puzzles/match3/pictures.ts';
import type { LabelProps } from '../../ui/Field.tsx';
import { NumberField, SelectField } from '../../ui/fields.tsx';
import { ColorToggles } from './ColorToggles.tsx';

export type PlacedValues = Omit<Placed, 'piece'>;

/** A built-in piece cannot take more hits than it has pictures for. */
export function settableValues({ uid, data }: PieceDefinition): (keyof PlacedValues)[] {
  return placedValues(data).filter((name) => name !== 'hits' || !isBuiltIn(uid) || data.hits > 1);
}

interface PlacedFieldsProps {
  definition: PieceDefinition;
  /** One or more pieces of that definition. */
  placed: readonly Placed[];
  stacked?: boolean;
  onChange: (values: PlacedValues) => void;
}

/** The values that each placed piece can have of its own. */
export function PlacedFields({ definition, placed, stacked, onChange }: PlacedFieldsProps): ReactNode {
  const { uid, data } = definition;
  const names = settableValues(definition);
  function field<Value>(read: (one: Placed) => Value): { value: Value; mixed: boolean; stacked?: boolean } {
    return { value: read(placed[0]), mixed: new Set(placed.map(read)).size > 1, stacked };
  }
  return (
    <>
      {names.includes('hits') && (
        <NumberField
          label={t('Hits')}
          min={1}
          max={isBuiltIn(uid) ? data.hits : MAX_HITS}
          {...field(({ hits }) => hits ?? data.hits)}
          onChange={(hits) => onChange({ hits })}
        />
      )}
      {names.includes('color') && (
        <ColorSelect
          label={t('Colour')}
          allowsRandom={data.color === null}
          {...field(({ color }) => color ?? data.color)}
          onChange={(color) => onChange({ color: color ?? undefined })}
        />
      )}
      {names.includes('colors') && (
        <ColorToggles
          label={t('Colours needed')}
          value={neededColors(data, placed[0])}
          onChange={(colors) => onChange({ colors })}
        />
      )}
      {names.includes('countdown') && (
        <NumberField
          label={t('Countdown')}
          min={1}
          max={MAX_COUNT}
          {...field(({ countdown }) => countdown ?? data.countdown)}
          onChange={(countdown) => onChange({ countdown })}
        />
      )}
    </>
  );
}

interface ColorSelectProps extends LabelProps {
  /** Null is left to chance. */
  value: ColorName | null;
  allowsRandom?: boolean;
  onChange: (color: ColorName | null) => void;
}

export function ColorSelect({ value, allowsRandom = true, onChange, ...label }: ColorSelectProps): ReactNode {
  const colors = colorNames.map((name) => ({ value: name, label: translate(colorLabels[name]) }));
  return (
    <SelectField<ColorName | 'random'>
      {...label}
      options={allowsRandom ? [{ value: 'random', label: t('Random') }, ...colors] : colors}
      value={value ?? 'random'}
      onChange={(chosen) => onChange(chosen === 'random' ? null : chosen)}
    />
  );
}
