import { ImageUp, Plus, RotateCcw, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { msg, t, translate } from '../../../shared/messages.ts';
import { builtInIds } from '../../art/built-in.ts';
import { useArt } from '../../art/store.ts';
import { useSession } from '../../session/context.ts';
import { Button } from '../../ui/Button.tsx';
import { Section } from '../../ui/layout.tsx';
import { Menu, type MenuItem } from '../../ui/Menu.tsx';
import { choosePictures, removePicture, type Picture } from '../image-actions.ts';
import { ImageThumbnail } from './ImageThumbnail.tsx';
import styles from './library.module.css';

/** A kind's pictures. Those that have no art yet are filled, in order, by Add pictures. */
export function PictureGrid({ title, pictures }: { title: string; pictures: readonly Picture[] }): ReactNode {
  const session = useSession();
  const own = new Set(useArt().imageIds);
  const hasArt = ({ id }: Picture): boolean => builtInIds.has(id) || own.has(id);
  const shown = pictures.filter(hasArt);
  const vacant = pictures.filter((picture) => !hasArt(picture));

  const itemsFor = ({ id, label }: Picture, index: number): MenuItem[] => {
    const [undoing, icon] = builtInIds.has(id) ? ['Use the Built-In Picture', RotateCcw] : ['Remove Picture', Trash2];
    return [
      {
        label: 'Replace…',
        icon: ImageUp,
        onSelect: () => void choosePictures(session, [{ id, label }], msg('Replace {picture}', { picture: label })),
      },
      {
        label: 'Replace This and the Next Ones…',
        disabled: index === shown.length - 1,
        onSelect: () => void choosePictures(session, shown.slice(index), 'Replace pictures'),
      },
      { label: undoing, icon, disabled: !own.has(id), onSelect: () => removePicture(session, id, undoing) },
    ];
  };

  const add = vacant.length > 0 && (
    <Button variant="ghost" icon={Plus} onClick={() => void choosePictures(session, vacant, 'Add pictures')}>
      {t('Add pictures…')}
    </Button>
  );

  return (
    <Section title={title} actions={add}>
      <div className={styles.pictures}>
        {shown.map((picture, index) => (
          <Menu key={picture.id} items={() => itemsFor(picture, index)}>
            <button
              type="button"
              className={styles.picture}
              aria-label={translate(picture.label)}
              title={translate(picture.label)}
              data-own={own.has(picture.id)}
            >
              <ImageThumbnail id={picture.id} size={44} />
            </button>
          </Menu>
        ))}
      </div>
    </Section>
  );
}
