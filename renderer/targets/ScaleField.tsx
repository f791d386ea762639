import type { ReactNode } from 'react';
import { translate } from '../../shared/messages.ts';
import { stopsIn, type TargetScale } from '../../shared/puzzles/targeting.ts';
import { NumberField, SelectField } from '../ui/fields.tsx';

interface ScaleFieldProps {
  label: string;
  scale: TargetScale;
  difficulty: number;
  onChange: (difficulty: number) => void;
}

/** A difficulty, in the terms of a scale. */
export function ScaleField({ label, scale, difficulty, onChange }: ScaleFieldProps): ReactNode {
  const field = {
    label,
    value: scale.valueOf(difficulty),
    onChange: (value: number) => onChange(scale.difficultyOf(value)),
  };
  if (scale.unit === 'percent') return <NumberField {...field} min={scale.range[0]} max={scale.range[1]} />;
  const options = stopsIn(scale.range).map((value) => ({ value, label: translate(scale.describe(value)) }));
  return <SelectField {...field} options={options} />;
}
