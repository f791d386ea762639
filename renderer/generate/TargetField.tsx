import type { ReactNode } from 'react';
import { t, translate } from '../../shared/messages.ts';
import { stopsIn, type TargetScale } from '../../shared/puzzles/targeting.ts';
import { NumberField, SelectField } from '../ui/fields.tsx';

interface Props {
  label: string;
  scale: TargetScale;
  /** A difficulty. */
  value: number;
  onChange: (difficulty: number) => void;
}

/** A difficulty, in a kind's own terms. */
export function TargetField({ label, scale, value, onChange }: Props): ReactNode {
  const common = {
    hint: translate(scale.label),
    value: scale.valueOf(value),
    onChange: (chosen: number) => onChange(scale.difficultyOf(chosen)),
  };
  const [min, max] = scale.range;
  if (scale.unit === 'percent')
    return <NumberField {...common} label={t('{label}, %', { label })} min={min} max={max} />;
  const options = stopsIn(scale.range).map((stop) => ({ value: stop, label: translate(scale.describe(stop)) }));
  return <SelectField {...common} label={label} options={options} />;
}
