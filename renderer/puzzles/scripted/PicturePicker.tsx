import { FolderOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { shownName } from '../../../shared/default-names.ts';
import { spriteTile } from '../../../shared/draw/scene.ts';
import { msg, t } from '../../../shared/messages.ts';
import type { ImageRef } from '../../../shared/pack/model.ts';
import { labelOf, type GameDefinition, type Piece } from '../../../shared/puzzles/scripted/game.ts';
import { pictureOf, shapeColors, shapeNames } from '../../../shared/puzzles/scripted/pictures.ts';
import { builtInIds } from '../../art/built-in.ts';
import { useSession } from '../../session/context.ts';
import { withChosenImages } from '../../tilesets/image-actions.ts';
import { newImages } from '../../tilesets/pack-art.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Spacer } from '../../ui/layout.tsx';
import { TilePicture } from '../../ui/Picture.tsx';
import { changeGame, withPicture } from './piece-edits.ts';
import styles from './scripted.module.css';

/** The ids of the images that were chosen for pieces start with it. */
const OWN_FOLDER = 'pieces';

const builtIn = [
  ...shapeNames.flatMap((shape) => shapeColors.map((color) => `shapes/${shape}-${color}`)),
  ...[...builtInIds].filter((id) => /^(sokoban\/|link\/\d|match3\/(gem-|coin$|key$))/.test(id)),
];

export function PicturePicker({
  game,
  piece,
  onClose,
}: {
  game: GameDefinition;
  piece: Piece;
  onClose: () => void;
}): ReactNode {
  const session = useSession();
  const own = session.pack.images.filter(({ id }) => id.startsWith(`own/${OWN_FOLDER}/`));
  const chosen = pictureOf(game.data, piece.name);

  const choose = (id?: string, added: ImageRef[] = []): void => {
    session.transact(msg('Change picture'), (edit) => {
      if (added.length > 0) edit.update({ images: [...edit.pack.images, ...added] });
      changeGame(edit, game.uid, (now) => withPicture(now, piece.name, id));
    });
    onClose();
  };
  const chooseFile = (): Promise<void> =>
    withChosenImages(session, { title: msg('Choose a picture'), near: own.at(-1)?.path }, ({ paths }) => {
      const known = own.find(({ path }) => path === paths[0]);
      const added = known ? [] : newImages(session.pack.images, OWN_FOLDER, paths);
      choose((known ?? added[0]).id, added);
    });

  const footer = (
    <>
      <Button icon={FolderOpen} onClick={() => void chooseFile()}>
        {t('Use my own file…')}
      </Button>
      <Button variant="ghost" onClick={() => choose()}>
        {t('Usual picture')}
      </Button>
      <Spacer />
      <Button onClick={onClose}>{t('Cancel')}</Button>
    </>
  );
  return (
    <Dialog
      title={t('Picture of {piece}', { piece: shownName(labelOf(piece)) })}
      size="medium"
      footer={footer}
      onClose={onClose}
    >
      <div className={styles.choices}>
        {[...own.map(({ id }) => id), ...builtIn].map((id) => (
          <button
            key={id}
            type="button"
            className={styles.picture}
            aria-label={id}
            title={id}
            aria-pressed={id === chosen}
            onClick={() => choose(id)}
          >
            <TilePicture tile={spriteTile(id)} size={32} />
          </button>
        ))}
      </div>
    </Dialog>
  );
}
