import { ImagePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { withPictures } from '../../../shared/autotile/collection.ts';
import type { Sheet } from '../../../shared/autotile/sheet.ts';
import { isCollection } from '../../../shared/autotile/tile-data.ts';
import type { Point } from '../../../shared/grid/grid.ts';
import { msg, t } from '../../../shared/messages.ts';
import { useSession } from '../../session/context.ts';
import { Button } from '../../ui/Button.tsx';
import { NumberField, TextField } from '../../ui/fields.tsx';
import { Section } from '../../ui/layout.tsx';
import { PropertiesEditor } from '../../ui/PropertiesEditor.tsx';
import type { DraftState } from '../editor/draft.ts';
import { chooseImages } from '../image-actions.ts';
import { newImages } from '../pack-art.ts';

/** What holds for every tile of a sheet. */
export function SheetOptions({ tileset: sheet, images, change }: DraftState<Sheet>): ReactNode {
  const session = useSession();
  const { offset = { x: 0, y: 0 }, properties = [] } = sheet;
  const move = (fields: Partial<Point>): void => {
    const next = { ...offset, ...fields };
    change({ offset: next.x === 0 && next.y === 0 ? undefined : next });
  };
  const addImages = async (): Promise<void> => {
    const chosen = await chooseImages(session, {
      title: msg('Choose an image for each tile'),
      multiple: true,
      near: images.at(-1)?.path,
    });
    if (!chosen) return;
    const added = newImages([...session.pack.images, ...images], sheet.id, chosen.paths);
    const pictures = chosen.bitmaps.map(({ width, height }, index) => ({ image: added[index].id, width, height }));
    change(withPictures(sheet, pictures), [...images, ...added]);
  };
  const hint = t('Moves every tile when it is drawn, in pixels');
  return (
    <Section title={t('All tiles')}>
      {isCollection(sheet) && (
        <Button icon={ImagePlus} onClick={() => void addImages()}>
          {t('Add images…')}
        </Button>
      )}
      <NumberField label={t('Offset across')} hint={hint} value={offset.x} onChange={(x) => move({ x })} />
      <NumberField label={t('Offset down')} hint={hint} value={offset.y} onChange={(y) => move({ y })} />
      <TextField
        label={t('Tileset class')}
        value={sheet.class ?? ''}
        onChange={(name) => change({ class: name || undefined })}
      />
      <PropertiesEditor properties={properties} onChange={(update) => change({ properties: update(properties) })} />
    </Section>
  );
}
