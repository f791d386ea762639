import { Link2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { t, translate } from '../../../shared/messages.ts';
import { basename } from '../../../shared/paths.ts';
import { useDocument, useImageFiles, useSession } from '../../session/context.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Note, Section } from '../../ui/layout.tsx';
import { relinkImage } from '../image-actions.ts';
import { ImageThumbnail } from './ImageThumbnail.tsx';
import styles from './library.module.css';

export function ImageList(): ReactNode {
  const session = useSession();
  const images = useDocument(({ pack }) => pack.images);
  const files = useImageFiles((state) => state.files);
  return (
    <Section title={t('Image files')}>
      <Note>{t('The pack links to your images where they are, and shows a change as soon as you save it.')}</Note>
      {images.map((image) => {
        const failure = files.get(image.path)?.failure;
        return (
          <div key={image.id} className={styles.item}>
            <ImageThumbnail id={image.id} size={28} />
            <div className={styles.text} title={translate(failure ?? image.path)}>
              {basename(image.path)}
              <Note tone={failure ? 'danger' : undefined}>{translate(failure ?? image.path)}</Note>
            </div>
            <IconButton
              icon={Link2}
              label={t('Relink {name}', { name: basename(image.path) })}
              onClick={() => void relinkImage(session, image)}
            />
          </div>
        );
      })}
    </Section>
  );
}
