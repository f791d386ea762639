import { useState, type ReactNode } from 'react';
import { t, translate, type Localizable } from '../../../../shared/messages.ts';
import type { Definition } from '../../../../shared/pack/model.ts';
import { builtInPieces } from '../../../../shared/puzzles/match3/definitions/built-in.ts';
import { isBuiltIn } from '../../../../shared/puzzles/match3/definitions/ids.ts';
import type { PieceData } from '../../../../shared/puzzles/match3/definitions/piece.ts';
import { ArtContext } from '../../../art/store.ts';
import { useSession } from '../../../session/context.ts';
import { DraftDialog } from '../../../session/DraftDialog.tsx';
import type { EditorSession } from '../../../session/session.ts';
import { nextSlice } from '../../../state/slices.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { PanelBoundary } from '../../../ui/PanelBoundary.tsx';
import { DefinitionHeader } from './DefinitionHeader.tsx';
import { DefinitionList, GALLERY } from './DefinitionList.tsx';
import styles from './dialog.module.css';
import { DraftContext, useDraftArt, useDraftHistory, usePiecesDraft, type PiecesDraft } from './draft.ts';
import { DropTableForm } from './DropTableForm.tsx';
import { isDropTable, isPiece } from './edits.ts';
import { Gallery } from './Gallery.tsx';
import { changedPiece } from './piece-edits.ts';
import { PieceForm } from './PieceForm.tsx';
import { lossesOnSaving, savePieces } from './save.ts';
import { Trial } from './Trial.tsx';

/** Opens on the definition with this id, or on the gallery. */
export function showPiecesDialog(session: EditorSession, shown = GALLERY): void {
  session.dialogs.show((close) => <PiecesDialog shown={shown} onClose={close} />);
}

function PiecesDialog({ shown, onClose }: { shown: string; onClose: () => void }): ReactNode {
  const session = useSession();
  const [start] = useState<PiecesDraft>({ definitions: session.pack.definitions, images: [], shown });
  const { draft, change, undo, redo } = useDraftHistory(start);
  const art = useDraftArt(draft);
  const definition = [...draft.definitions, ...builtInPieces].find(({ uid }) => uid === draft.shown);
  const [losses, setLosses] = useState<Localizable[]>([]);
  const save = (): void => {
    setLosses([]);
    if (savePieces(session, start, draft)) void nextSlice().then(onClose);
  };

  function askAndSave(): void {
    const found = lossesOnSaving(session, start, draft);
    if (found.length > 0) setLosses(found);
    // Among thousands of pieces, asking, saving and closing are each enough for one task.
    else void nextSlice().then(save);
  }

  return (
    <DraftDialog
      title={t('Match-3 pieces')}
      saveLabel={t('Save')}
      unsaved={t('The changes to these pieces are not in the pack yet.')}
      asksOnCancel
      {...{ undo, redo }}
      onSave={askAndSave}
      onCancel={onClose}
    >
      <DraftContext value={{ draft, change }}>
        <ArtContext value={art}>
          <div className={styles.columns}>
            <DefinitionList isGalleryShown={!definition} />
            {definition ? <DefinitionPage key={definition.uid} definition={definition} /> : <Gallery />}
          </div>
        </ArtContext>
      </DraftContext>
      {losses.length > 0 && (
        <Dialog
          title={t('Remove painted pieces?')}
          submit={{ label: t('Remove and save'), run: save }}
          onClose={() => setLosses([])}
        >
          <p>{t('With their new size or place, some pieces do not fit where they are painted.')}</p>
          {losses.map((loss, index) => (
            <p key={index}>{translate(loss)}</p>
          ))}
        </Dialog>
      )}
    </DraftDialog>
  );
}

function DefinitionPage({ definition }: { definition: Definition }): ReactNode {
  const { change } = usePiecesDraft();
  const update = (edit: (latest: Definition) => Definition): void =>
    change(({ definitions }) => ({
      definitions: definitions.map((other) => (other.uid === definition.uid ? edit(other) : other)),
    }));
  const changePiece = (fields: Partial<PieceData>): void =>
    update((own) => (isPiece(own) ? { ...own, data: changedPiece(own.data, fields) } : own));
  return (
    <>
      <div className={styles.middle}>
        <DefinitionHeader definition={definition} onRename={(name) => update((own) => ({ ...own, name }))} />
        {isPiece(definition) && <PieceForm {...definition} readOnly={isBuiltIn(definition.uid)} change={changePiece} />}
        {isDropTable(definition) && (
          <div className={styles.page}>
            <DropTableForm
              drops={definition.data.drops}
              onChange={(drops) => update((own) => ({ ...own, data: { drops } }))}
            />
          </div>
        )}
      </div>
      <PanelBoundary name={t('The board')} resetKeys={[definition]}>
        <Trial definition={definition} />
      </PanelBoundary>
    </>
  );
}
