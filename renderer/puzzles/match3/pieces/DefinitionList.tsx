import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { t, translate } from '../../../../shared/messages.ts';
import type { Definition } from '../../../../shared/pack/model.ts';
import { builtInPieces } from '../../../../shared/puzzles/match3/definitions/built-in.ts';
import { Note } from '../../../ui/layout.tsx';
import { ROWS_ON_PAGE } from '../../../ui/use-page.tsx';
import { useSearchedPage } from '../../../ui/use-searched-page.tsx';
import { DefinitionPicture, labelOf } from '../DefinitionPicture.tsx';
import styles from './dialog.module.css';
import { usePiecesDraft } from './draft.ts';
import { isDropTable, isPiece } from './edits.ts';

/** No definition has this id. */
export const GALLERY = '';

export function DefinitionList({ isGalleryShown }: { isGalleryShown: boolean }): ReactNode {
  const { draft, change } = usePiecesDraft();
  const own = draft.definitions.filter((definition) => isPiece(definition) || isDropTable(definition));
  const page = useSearchedPage(own, {
    label: t('Pieces'),
    nameOf: ({ name }) => name,
    size: ROWS_ON_PAGE,
    chosen: own.findIndex(({ uid }) => uid === draft.shown),
  });
  const row = (definition: Definition): ReactNode => (
    <button
      key={definition.uid}
      type="button"
      aria-current={definition.uid === draft.shown}
      onClick={() => change(() => ({ shown: definition.uid }))}
    >
      <DefinitionPicture definition={definition} size={24} />
      <span>{translate(labelOf(definition))}</span>
    </button>
  );
  return (
    <nav className={styles.list} aria-label={t('Pieces')}>
      <button type="button" aria-current={isGalleryShown} onClick={() => change(() => ({ shown: GALLERY }))}>
        <Plus size={18} />
        <span>{t('Add a piece')}</span>
      </button>
      <h2>{t('In this pack')}</h2>
      {page.controls}
      {own.length === 0 && <Note>{t('None yet. Invent one, or add a ready-made one.')}</Note>}
      {page.entries.map(([, definition]) => row(definition))}
      <h2>{t('Built in')}</h2>
      {builtInPieces.map(row)}
    </nav>
  );
}
