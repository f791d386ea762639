import { FolderOpen } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { spriteTile } from '../../../../shared/draw/scene.ts';
import { msg, t, translate } from '../../../../shared/messages.ts';
import { piecePictureChoices } from '../../../../shared/puzzles/match3/pictures.ts';
import { useSession } from '../../../session/context.ts';
import { chooseImage } from '../../../tilesets/image-actions.ts';
import { newImages, stemOf } from '../../../tilesets/pack-art.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Note, Spacer, Stack } from '../../../ui/layout.tsx';
import { TilePicture } from '../../../ui/Picture.tsx';
import { usePiecesDraft } from './draft.ts';
import styles from './forms.module.css';

/** The ids of the images that were chosen for pieces start with it. */
const OWN_FOLDER = 'pieces';

interface PictureSlotProps {
  label: string;
  picture: string | undefined;
  /** It has no picture of its own, and shows another slot's. */
  borrowed?: boolean;
  onChange: (picture: string | undefined) => void;
}

/** A picture with its caption. A click chooses another. */
export function PictureSlot({ label, picture, borrowed, onChange }: PictureSlotProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const choose = (id: string | undefined): void => {
    setOpen(false);
    onChange(id);
  };
  return (
    <>
      <button
        type="button"
        className={styles.slot}
        aria-label={t('Picture: {label}', { label })}
        data-borrowed={borrowed || !picture}
        onClick={() => setOpen(true)}
      >
        <span>{picture ? <TilePicture tile={spriteTile(picture)} size={48} /> : t('None')}</span>
        <small>{label}</small>
      </button>
      {isOpen && <PicturePicker chosen={picture} onChoose={choose} onClose={() => setOpen(false)} />}
    </>
  );
}

interface PicturePickerProps {
  chosen: string | undefined;
  onChoose: (picture: string | undefined) => void;
  onClose: () => void;
}

function PicturePicker({ chosen, onChoose, onClose }: PicturePickerProps): ReactNode {
  const session = useSession();
  const { draft, change } = usePiecesDraft();
  const images = [...session.pack.images, ...draft.images];
  const own = images.filter(({ id }) => id.startsWith(`own/${OWN_FOLDER}/`));
  const ownGroup = msg('Your own');
  const choices = [
    ...own.map(({ id, path }) => ({ id, label: stemOf(path), group: ownGroup })),
    ...piecePictureChoices,
  ];

  async function chooseFile(): Promise<void> {
    const path = await chooseImage(session, { title: msg('Choose a picture'), near: own.at(-1)?.path });
    if (!path) return;
    const known = own.find((image) => image.path === path);
    const [image] = known ? [known] : newImages(images, OWN_FOLDER, [path]);
    if (!known) change((latest) => ({ images: [...latest.images, image] }));
    onChoose(image.id);
  }

  const footer = (
    <>
      <Button icon={FolderOpen} onClick={() => void chooseFile()}>
        {t('Use my own file…')}
      </Button>
      <Button variant="ghost" onClick={() => onChoose(undefined)}>
        {t('No picture')}
      </Button>
      <Spacer />
      <Button onClick={onClose}>{t('Cancel')}</Button>
    </>
  );
  return (
    <Dialog title={t('Choose a picture')} size="medium" footer={footer} onClose={onClose}>
      {[...new Set(choices.map(({ group }) => group))].map((heading) => (
        <Stack key={heading.id}>
          <Note>{translate(heading)}</Note>
          <div className={styles.choices}>
            {choices
              .filter(({ group }) => group === heading)
              .map(({ id, label }) => (
                <button
                  key={id}
                  type="button"
                  aria-label={translate(label)}
                  title={translate(label)}
                  aria-pressed={id === chosen}
                  onClick={() => onChoose(id)}
                >
                  <TilePicture tile={spriteTile(id)} size={38} />
                </button>
              ))}
          </div>
        </Stack>
      ))}
    </Dialog>
  );
}
