import { ImageUp, Plus, RotateCcw, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { msg, t, translate, type Localizable } from '../../../shared/messages.ts';
import { builtInIds } from '../../art/built-in.ts';
import { useArt } from '../../art/store.ts';
import { useSession } from '../../session/context.ts';
import { Button } from '../../ui/Button.tsx';
import { Note, Section, Stack } from '../../ui/layout.tsx';
import { Menu, type MenuItem } from '../../ui/Menu.tsx';
import { choosePictures, removePicture, type Picture } from '../image-actions.ts';
import { ImageThumbnail } from './ImageThumbnail.tsx';
import styles from './library.module.css';

interface PictureGridProps {
  title: string;
  pictures: readonly (Picture & { group?: Localizable })[];
}

/** A kind's pictures. Those that have no art yet are filled, in order, by Add pictures. */
export function PictureGrid({ title, pictures }: PictureGridProps): ReactNode {
  const session = useSession();
  const own = new Set(useArt().imageIds);
  const hasArt = ({ id }: Picture): boolean => builtInIds.has(id) || own.has(id);
  const shown = pictures.filter(hasArt);
  const groups = [...new Set(shown.map(({ group }) => group))].map((group) => ({
    group,
    members: shown.filter((picture) => picture.group === group),
  }));
  const vacant = pictures.filter((picture) => !hasArt(picture));

  const itemsFor = ({ id, label }: Picture, following: readonly Picture[]): MenuItem[] => {
    const [undoing, icon] = builtInIds.has(id)
      ? [msg('Use the Built-In Picture'), RotateCcw]
      : [msg('Remove Picture'), Trash2];
    return [
      {
        label: t('Replace…'),
        icon: ImageUp,
        onSelect: () => void choosePictures(session, [{ id, label }], msg('Replace {picture}', { picture: label })),
      },
      {
        label: t('Replace This and the Next Ones…'),
        disabled: following.length === 0,
        onSelect: () => void choosePictures(session, [{ id, label }, ...following], msg('Replace pictures')),
      },
      { label: translate(undoing), icon, disabled: !own.has(id), onSelect: () => removePicture(session, id, undoing) },
    ];
  };

  const add = vacant.length > 0 && (
    <Button variant="ghost" icon={Plus} onClick={() => void choosePictures(session, vacant, msg('Add pictures'))}>
      {t('Add pictures…')}
    </Button>
  );

  return (
    <Section title={title} actions={add}>
      {groups.map(({ group, members }) => (
        <Stack key={members[0].id}>
          {group && <Note>{translate(group)}</Note>}
          <div className={styles.pictures}>
            {members.map((picture, index) => (
              <Menu key={picture.id} items={() => itemsFor(picture, members.slice(index + 1))}>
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
        </Stack>
      ))}
    </Section>
  );
}
