import { msg } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import { withCandidates, type Destination } from '../../shared/planning/generate/add.ts';
import { withSavedRecipe } from '../../shared/planning/generate/saved.ts';
import type { SavedRecipe } from '../../shared/puzzles/saved-recipe.ts';
import { analyseInFull } from '../analysis/pack-run.ts';
import { levelListOf } from '../levels/list-state.ts';
import type { EditorSession } from '../session/session.ts';
import { keptIn, type GalleryState } from './gallery.ts';

/** Adds the levels that were kept, and the recipe for next time, as one undo step. It selects and analyses them. */
export function addKeptLevels(
  session: EditorSession,
  { request, slots }: GalleryState,
  destination: Omit<Destination, 'source'>,
  saved?: SavedRecipe,
): boolean {
  let added: Level[] = [];
  const isAdded = session.transact(msg('Generate'), (edit) => {
    const source = { ...edit.pack, ...request?.basis.context };
    const { pack, levels } = withCandidates(edit.pack, keptIn(slots), { ...destination, source });
    edit.update({ ...pack, definitions: saved ? withSavedRecipe(pack.definitions, saved) : pack.definitions });
    added = levels;
  });
  if (!isAdded) return false;
  levelListOf(session).set({ query: '' });
  const ids = added.map(({ id }) => id);
  session.selectLevel(ids[0], ids);
  void analyseInFull(session, new Set(added.map(({ uid }) => uid)));
  return true;
}
