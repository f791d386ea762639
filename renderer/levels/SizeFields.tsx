import type { ReactNode } from 'react';
import type { Size } from '../../shared/grid/grid.ts';
import { t } from '../../shared/messages.ts';
import type { LevelFormat } from '../../shared/pack/kind.ts';
import { NumberField } from '../ui/fields.tsx';
import { Note } from '../ui/layout.tsx';

export function SizeFields({
  kind,
  size,
  mixed,
  onChange,
}: {
  kind: LevelFormat;
  size: Size;
  mixed?: Record<keyof Size, boolean>;
  onChange: (size: Partial<Size>) => void;
}): ReactNode {
  const { min, max } = kind.size;
  const fixed = min.width === max.width && min.height === max.height;
  return (
    <>
      <NumberField
        label={t('Width')}
        value={size.width}
        mixed={mixed?.width}
        min={min.width}
        max={max.width}
        disabled={fixed}
        onChange={(width) => onChange({ width })}
      />
      <NumberField
        label={t('Height')}
        value={size.height}
        mixed={mixed?.height}
        min={min.height}
        max={max.height}
        disabled={fixed}
        onChange={(height) => onChange({ height })}
      />
      <Note>{fixed ? t('This kind has one size.') : t('The limit is {width}×{height} cells.', { ...max })}</Note>
    </>
  );
}
