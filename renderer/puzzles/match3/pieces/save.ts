import { msg, type Localizable } from '../../../../shared/messages.ts';
import type { LevelEdit } from '../../../../shared/pack/level-edit.ts';
import { newIn } from '../../../../shared/new-in.ts';
import { referencesIn } from '../../../../shared/pack/references.ts';
import { findPiece } from '../../../../shared/puzzles/match3/definitions/lookup.ts';
import { has } from '../../../../shared/puzzles/match3/definitions/traits.ts';
import { match3Format } from '../../../../shared/puzzles/match3/format.ts';
import { withSpecial } from '../../../../shared/puzzles/match3/goals.ts';
import { lossesFromReshaping, setDefinitions } from '../../../../shared/puzzles/match3/manage.ts';
import type { Match3Settings } from '../../../../shared/puzzles/match3/settings.ts';
import type { EditorSession } from '../../../session/session.ts';
import { upsert } from '../../../tilesets/pack-art.ts';
import { brushesFor, chooseBrush } from '../../../tools/brushes.ts';
import type { PiecesDraft } from './draft.ts';
import { isPiece, withDraftChanges } from './edits.ts';

/** What saving would take from the levels, besides the deleted pieces, which the designer has agreed to. */
export function lossesOnSaving({ pack }: EditorSession, start: PiecesDraft, draft: PiecesDraft): Localizable[] {
  return lossesFromReshaping(pack, withDraftChanges(pack.definitions, start.definitions, draft.definitions));
}

/** Puts the draft in the pack as one undo step, and says whether it could. The selected levels get its new specials. */
export function savePieces(session: EditorSession, start: PiecesDraft, draft: PiecesDraft): boolean {
  const { context, pack, selectedLevels } = session;
  const definitions = withDraftChanges(pack.definitions, start.definitions, draft.definitions);
  const changed = newIn(definitions, pack.definitions);
  const usedImages = referencesIn({ definitions: changed }, [match3Format]).image;
  const newSpecials = changed.filter(isPiece).filter(({ uid, data }) => {
    const before = findPiece(uid, context);
    return has(data, 'special') && !(before && has(before.data, 'special'));
  });

  let losses: Localizable[] = [];
  const isSaved = session.transact(msg('Change pieces'), (edit) => {
    edit.update({
      images: upsert(
        pack.images,
        draft.images.filter(({ id }) => usedImages.has(id)),
      ),
    });
    losses = setDefinitions(edit, definitions);
    for (const { id } of selectedLevels.filter(({ kind }) => kind === match3Format.name)) {
      edit.level(id, (own: LevelEdit<Match3Settings>) => {
        for (const { uid } of newSpecials) own.update({ settings: withSpecial(own.level.settings, uid, true) });
      });
    }
  });
  if (!isSaved) return false;
  if (losses.length > 0)
    session.notify(msg('Some painted pieces were removed.'), { detail: msg('{losses}', { losses }) });
  chooseBrushOf(session, draft);
  return true;
}

/** The designer most likely wants to paint what they have just worked on. */
function chooseBrushOf(session: EditorSession, { definitions, shown }: PiecesDraft): void {
  const { level } = session;
  if (!level || !definitions.some(({ uid }) => uid === shown)) return;
  const brush = brushesFor(session, level).find(({ id }) => id.startsWith(shown));
  if (brush) chooseBrush(session, brush);
}
