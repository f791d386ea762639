import { ImageUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { slotsIn } from '../../../shared/autotile/sheet-tiles.ts';
import type { Cut } from '../../../shared/autotile/skin.ts';
import type { Size } from '../../../shared/grid/grid.ts';
import { limits } from '../../../shared/limits.ts';
import { msg, t, translate, type Localizable } from '../../../shared/messages.ts';
import type { ImageRef } from '../../../shared/pack/model.ts';
import { basename } from '../../../shared/paths.ts';
import { useSession } from '../../session/context.ts';
import { IconButton } from '../../ui/Button.tsx';
import { ColorField, NumberField, SwitchField } from '../../ui/fields.tsx';
import { Note, Section } from '../../ui/layout.tsx';
import { chooseImage } from '../image-actions.ts';
import styles from './editor.module.css';

interface CutFieldsProps {
  cut: Cut;
  /** Undefined for a built-in picture. */
  image?: ImageRef;
  /** Undefined while the image is missing. */
  size?: Size;
  onCut: (fields: Partial<Cut>) => void;
  onImage: (image: ImageRef) => void;
}

const USUAL_COLOR_KEY = '#ff00ff';

const measures: readonly { key: Exclude<keyof Cut, 'image'>; label: Localizable; min: number; hint?: Localizable }[] = [
  { key: 'tileWidth', label: msg('Tile width'), min: 1 },
  { key: 'tileHeight', label: msg('Tile height'), min: 1 },
  { key: 'margin', label: msg('Margin'), min: 0, hint: msg('Pixels between the image’s edge and the first tile') },
  { key: 'spacing', label: msg('Spacing'), min: 0, hint: msg('Pixels between tiles') },
];

export function CutFields({ cut, image, size, onCut, onImage }: CutFieldsProps): ReactNode {
  const session = useSession();
  const slots = size && slotsIn(cut, size);
  const replace = async (): Promise<void> => {
    const path = await chooseImage(session, { title: msg('Choose another image'), near: image?.path });
    if (path) onImage({ id: cut.image, ...image, path });
  };
  return (
    <Section
      title={t('Image')}
      actions={<IconButton icon={ImageUp} label={t('Choose another image')} onClick={() => void replace()} />}
    >
      <p className={styles.fileName} title={image?.path}>
        {basename(image?.path ?? cut.image)}
      </p>
      {size && slots && (
        <Note>
          {t('{width}×{height} pixels, {columns}×{rows} tiles', {
            width: size.width,
            height: size.height,
            columns: slots.width,
            rows: slots.height,
          })}
        </Note>
      )}
      <div className={styles.measures}>
        {measures.map(({ key, label, hint, min }) => (
          <NumberField
            key={key}
            stacked
            label={translate(label)}
            hint={hint && translate(hint)}
            min={min}
            max={size ? Math.max(size.width, size.height) : limits.imageSide}
            value={cut[key]}
            onChange={(value) => onCut({ [key]: value })}
          />
        ))}
      </div>
      {image && (
        <SwitchField
          label={t('Make a colour transparent')}
          value={image.colorKey !== undefined}
          onChange={(keyed) => onImage({ id: image.id, path: image.path, ...(keyed && { colorKey: USUAL_COLOR_KEY }) })}
        />
      )}
      {image?.colorKey && (
        <ColorField
          label={t('Colour')}
          value={image.colorKey}
          onChange={(colorKey) => onImage({ ...image, colorKey })}
        />
      )}
    </Section>
  );
}
