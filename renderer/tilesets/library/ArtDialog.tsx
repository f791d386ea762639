import type { ReactNode } from 'react';
import { t } from '../../../shared/messages.ts';
import { kinds } from '../../../shared/puzzles/registry.ts';
import { useSession } from '../../session/context.ts';
import type { EditorSession } from '../../session/session.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { removeUnusedArt } from '../image-actions.ts';
import { ImageList } from './ImageList.tsx';
import styles from './library.module.css';
import { PictureGrid } from './PictureGrid.tsx';
import { TilesetLists } from './TilesetLists.tsx';

/** All of the pack's own art. Each change is an undo step of its own. */
function ArtDialog({ onClose }: { onClose: () => void }): ReactNode {
  const session = useSession();
  const footer = (
    <Button
      tooltip={t('Take out the tilesets, skins and images that no level uses')}
      onClick={() => removeUnusedArt(session)}
    >
      {t('Remove unused art')}
    </Button>
  );
  return (
    <Dialog title={t('Pack art')} size="medium" footer={footer} done onClose={onClose}>
      <div className={styles.sections}>
        <TilesetLists />
        {kinds.map(
          ({ name, label, pictures }) =>
            pictures && <PictureGrid key={name} title={t('{kind} pictures', { kind: label })} pictures={pictures} />,
        )}
        <ImageList />
      </div>
    </Dialog>
  );
}

export function showArtDialog(session: EditorSession): void {
  session.dialogs.show((close) => <ArtDialog onClose={close} />);
}
