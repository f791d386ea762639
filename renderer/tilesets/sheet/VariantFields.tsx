import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { variantsOf, withVariants, type Variant } from '../../../shared/autotile/layouts/slots.ts';
import { sheetTile } from '../../../shared/autotile/sheet-tiles.ts';
import { tileRef } from '../../../shared/autotile/tile-ref.ts';
import { t } from '../../../shared/messages.ts';
import { IconButton } from '../../ui/Button.tsx';
import { NumberField } from '../../ui/fields.tsx';
import { Badge, Note, Row, Section } from '../../ui/layout.tsx';
import { DraftPicture } from '../ScenePicture.tsx';
import { describePattern } from './PatternMark.tsx';
import type { SetEditing } from './set-editing.ts';

/** The tiles of the chosen slot, with their weights. */
export function VariantFields({ sheet, art, set, target, putSet }: SetEditing): ReactNode {
  if (typeof target !== 'number') return null;
  const variants = variantsOf(set, target);
  const total = variants.reduce((sum, { weight }) => sum + weight, 0);
  const put = (changed: Variant[]): void => putSet(withVariants(set, target, changed));
  return (
    <Section title={t('Variants and weights')}>
      <Note>{describePattern(set, target)}</Note>
      {variants.map((variant, index) => (
        <Row key={`${variant.column} ${variant.row}`}>
          <DraftPicture tile={sheetTile(sheet, tileRef(variant.column, variant.row))} art={art} size={28} />
          <NumberField
            label={t('Weight of variant {number}', { number: index + 1 })}
            bare
            min={0}
            step="any"
            value={variant.weight}
            onChange={(weight) => put(variants.with(index, { ...variant, weight }))}
          />
          <Badge>
            {t('{share, number, percent}', { share: total ? variant.weight / total : Number(index === 0) })}
          </Badge>
          <IconButton
            icon={X}
            label={t('Remove variant {number}', { number: index + 1 })}
            onClick={() => put(variants.toSpliced(index, 1))}
          />
        </Row>
      ))}
      {variants.length === 0 && <Note>{t('This slot has no tile. Click one on the image.')}</Note>}
    </Section>
  );
}
