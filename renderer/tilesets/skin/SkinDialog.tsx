import { ImageUp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { sampleBoard } from '../../../shared/autotile/layouts/preview.ts';
import { skinOfSheet, spriteAt } from '../../../shared/autotile/layouts/skin-layouts.ts';
import { skinScene } from '../../../shared/autotile/skin-scene.ts';
import { MAX_SKIN_CELL, type Cut, type Skin, type Sprite } from '../../../shared/autotile/skin.ts';
import type { Rect } from '../../../shared/grid/grid.ts';
import { msg, t } from '../../../shared/messages.ts';
import type { ImageRef } from '../../../shared/pack/model.ts';
import { basename } from '../../../shared/paths.ts';
import { useSession } from '../../session/context.ts';
import { Button } from '../../ui/Button.tsx';
import { NumberField } from '../../ui/fields.tsx';
import { Note, Section } from '../../ui/layout.tsx';
import { NameField } from '../../ui/NameField.tsx';
import { CutFields } from '../editor/CutFields.tsx';
import { useTilesetDraft, type EditorProps } from '../editor/draft.ts';
import { EditorDialog } from '../editor/EditorDialog.tsx';
import { Preview, Stage } from '../editor/Preview.tsx';
import { SheetView } from '../editor/SheetView.tsx';
import { SlotGrid } from '../editor/SlotGrid.tsx';
import { chooseImage } from '../image-actions.ts';
import { newImages, upsert } from '../pack-art.ts';
import { FloorFields } from './FloorFields.tsx';
import { skinSlots, spriteOf, withSprite } from './skin-slots.tsx';

export function SkinDialog({ start, isNew, onSave, onCancel }: EditorProps<Skin>): ReactNode {
  const session = useSession();
  const { tileset: skin, images, art, change, undo, redo } = useTilesetDraft(start);
  const slots = skinSlots(skin, art);
  const [wanted, choose] = useState(0);
  const chosen = Math.min(wanted, slots.length - 1);
  const { cut } = skin;
  const bitmap = cut && art.bitmap(cut.image);
  const scene = skinScene(skin, sampleBoard, art);
  const sprite = spriteOf(skin, chosen);
  const imageOf = (id: string | undefined): ImageRef | undefined => images.find((image) => image.id === id);

  const chooseFile = async (): Promise<void> => {
    const title = msg('Choose the image for {slot}', { slot: slots[chosen].label });
    const path = await chooseImage(session, { title, near: images.at(0)?.path });
    if (!path) return;
    const [image] = newImages([...session.pack.images, ...images], skin.id, [path]);
    change(withSprite(skin, chosen, { image: image.id }), [...images, image]);
  };

  const left = (
    <>
      <Section title={t('Skin')}>
        <NameField label={t('Name')} value={skin.name} onChange={(name) => change({ name })} />
        <NumberField
          label={t('Cell size')}
          hint={t('The side of the cell, in pixels, that the sprites were drawn for')}
          min={1}
          max={MAX_SKIN_CELL}
          value={skin.cell}
          onChange={(cell) => change({ cell })}
        />
      </Section>
      {cut && (
        <CutFields
          cut={cut}
          image={imageOf(cut.image)}
          size={bitmap}
          onCut={(fields) => bitmap && change(skinOfSheet({ ...cut, ...fields }, bitmap))}
          onImage={(image) => change({}, upsert(images, [image]))}
        />
      )}
      <FloorFields floor={skin.floor} tilesets={art.tilesets} onChange={(floor) => change({ floor })} />
    </>
  );

  const right = (
    <>
      {cut && <Preview scene={scene} art={art} />}
      <Section title={slots[chosen].label}>
        <Note>{sprite ? basename(imageOf(sprite.image)?.path ?? sprite.image) : t('A flat colour')}</Note>
        <Button icon={ImageUp} onClick={() => void chooseFile()}>
          {t('Use another image…')}
        </Button>
      </Section>
    </>
  );

  return (
    <EditorDialog
      type="skin"
      {...{ isNew, undo, redo, onCancel, left, right }}
      onSave={() => onSave({ tileset: skin, images })}
    >
      {cut ? (
        <SheetView
          cut={cut}
          bitmap={bitmap}
          prompt={t('Click the tile for {slot}.', { slot: slots[chosen].label })}
          outlined={tileOf(sprite, cut)}
          onPick={({ x, y }) => change(withSprite(skin, chosen, spriteAt(cut, x, y)))}
        />
      ) : (
        <Stage scene={scene} art={art} />
      )}
      <SlotGrid slots={slots} art={art} chosen={chosen} onChoose={(slot) => choose(slot ?? chosen)} />
    </EditorDialog>
  );
}

/** Where a sprite lies on the sheet, if it does. */
function tileOf(sprite: Sprite | undefined, { image, tileWidth, tileHeight, margin, spacing }: Cut): Rect[] {
  if (sprite?.image !== image || !sprite.source) return [];
  const { x, y } = sprite.source;
  return [{ x: (x - margin) / (tileWidth + spacing), y: (y - margin) / (tileHeight + spacing), width: 1, height: 1 }];
}
