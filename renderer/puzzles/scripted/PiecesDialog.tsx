import { Plus, Shapes, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { shownName } from '../../../shared/default-names.ts';
import { spriteTile } from '../../../shared/draw/scene.ts';
import { msg, t, type Localizable } from '../../../shared/messages.ts';
import {
  findGame,
  labelOf,
  type GameData,
  type GameDefinition,
  type Piece,
} from '../../../shared/puzzles/scripted/game.ts';
import { pictureOf } from '../../../shared/puzzles/scripted/pictures.ts';
import { useDocument, useSession } from '../../session/context.ts';
import { isShortcutFor } from '../../session/controls.tsx';
import type { EditorSession } from '../../session/session.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Dialog, type DialogProps } from '../../ui/Dialog.tsx';
import { SwitchField, TextField } from '../../ui/fields.tsx';
import { Empty, Note } from '../../ui/layout.tsx';
import { TilePicture } from '../../ui/Picture.tsx';
import { PicturePicker } from './PicturePicker.tsx';
import {
  changeGame,
  characterOf,
  renamePiece,
  withCharacter,
  withLayer,
  withNewPiece,
  withoutPiece,
} from './piece-edits.ts';
import styles from './scripted.module.css';

type Change = (label: Localizable, apply: (game: GameData) => Partial<GameData>) => void;

export function showPiecesDialog(session: EditorSession, uid: string): void {
  session.dialogs.show((close) => <PiecesDialog uid={uid} onClose={close} />);
}

/** Each change is an undo step of the pack. */
function PiecesDialog({ uid, onClose }: { uid: string; onClose: () => void }): ReactNode {
  const session = useSession();
  const game = useDocument(({ pack }) => findGame(uid, pack));
  const change: Change = (label, apply) => session.transact(label, (edit) => changeGame(edit, uid, apply));
  const onKey: DialogProps['onKey'] = (event) => {
    if (isShortcutFor(session, 'edit.undo', event)) session.undo();
    else if (isShortcutFor(session, 'edit.redo', event)) session.redo();
  };
  const { outline, script } = game?.data ?? {};

  const footer = game && !script && (
    <Button icon={Plus} autoFocus onClick={() => change(msg('Add piece'), withNewPiece)}>
      {t('Add a piece')}
    </Button>
  );
  return (
    <Dialog
      title={t('Pieces of {game}', { game: game?.name ?? '' })}
      footer={footer}
      done
      onKey={onKey}
      onClose={onClose}
    >
      {outline?.pieces.length === 0 && (
        <Empty icon={Shapes} title={t('No pieces yet')}>
          {t('Every piece is a brush. A cell holds one piece of each layer.')}
        </Empty>
      )}
      {game && outline && outline.pieces.length > 0 && (
        <div className={styles.pieces}>
          <div aria-hidden>
            {['', t('Name'), t('Layer // of pieces in a cell'), t('In text')].map((heading) => (
              <small key={heading}>{heading}</small>
            ))}
          </div>
          {outline.pieces.map((piece, index) => (
            <PieceRow key={index} game={game} piece={piece} change={change} />
          ))}
        </div>
      )}
      {script && (
        <Note>
          {t('Click a picture to replace it. The pieces themselves come from {file}.', { file: script.file })}
        </Note>
      )}
      {outline && !script && (
        <SwitchField
          label={t('Shaped board')}
          hint={t('Levels get a floor and a border, and can have blank cells.')}
          value={outline.board ?? false}
          onChange={(board) => change(msg('Change board'), () => ({ outline: { ...outline, board } }))}
        />
      )}
    </Dialog>
  );
}

function PieceRow({ game, piece, change }: { game: GameDefinition; piece: Piece; change: Change }): ReactNode {
  const session = useSession();
  const [isPicking, setPicking] = useState(false);
  const { name, layer } = piece;
  const { outline, script } = game.data;
  const rename = (text: string): unknown =>
    text.trim() && session.transact(msg('Rename piece'), (edit) => renamePiece(edit, game.uid, name, text.trim()));

  return (
    <div role="group" aria-label={shownName(labelOf(piece))}>
      <button
        type="button"
        className={styles.picture}
        aria-label={t('Picture: {label}', { label: shownName(labelOf(piece)) })}
        title={t('Choose a picture')}
        onClick={() => setPicking(true)}
      >
        <TilePicture tile={spriteTile(pictureOf(game.data, name))} size={32} />
      </button>
      {script ? (
        [shownName(labelOf(piece)), shownName(labelOf({ name: layer })), characterOf(outline, name)].map(
          (text, index) => <span key={index}>{text}</span>,
        )
      ) : (
        <>
          <TextField bare label={t('Name')} value={name} onChange={rename} />
          <TextField
            bare
            label={t('Layer // of pieces in a cell')}
            hint={t('A cell holds one piece of each layer. A new name makes a layer on top.')}
            value={layer}
            onChange={(text) =>
              text.trim() &&
              change(msg('Change layer'), (now) => ({ outline: withLayer(now.outline, piece, text.trim()) }))
            }
          />
          <TextField
            bare
            label={t('Character in text levels')}
            value={characterOf(outline, name)}
            onChange={(text) =>
              change(msg('Change character'), (now) => ({
                outline: withCharacter(now.outline, name, [...text.trim()].at(-1) ?? ''),
              }))
            }
          />
          <IconButton
            icon={Trash2}
            label={t('Remove piece')}
            onClick={() => change(msg('Remove piece'), (now) => withoutPiece(now, name))}
          />
        </>
      )}
      {isPicking && <PicturePicker game={game} piece={piece} onClose={() => setPicking(false)} />}
    </div>
  );
}
