import type { ReactNode } from 'react';
import type { Size } from '../../shared/grid/grid.ts';
import type { LevelFormat } from '../../shared/puzzles/contract.ts';
import { NumberField } from '../ui/fields.tsx';
import { Note } from '../ui/layout.tsx';

export function SizeFields({
  kind,
  size,
  onChange,
}: {
  kind: LevelFormat;
  size: Size;
  onChange: (size: Partial<Size>) => void;
}): ReactNode {
  const { min, max } = kind.size;
  const fixed = min.width === max.width && min.height === max.height;
  return (
    <>
      <NumberField
        label="Width"
        value={size.width}
        min={min.width}
        max={max.width}
        disabled={fixed}
        onChange={(width) => onChange({ width })}
      />
      <NumberField
        label="Height"
        value={size.height}
        min={min.height}
        max={max.height}
        disabled={fixed}
        onChange={(height) => onChange({ height })}
      />
      <Note>{fixed ? 'This kind has one size.' : `The limit is ${max.width}×${max.height} cells.`}</Note>
    </>
  );
}
