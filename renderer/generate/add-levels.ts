import { msg } from '../../shared/messages.ts';
import { withCandidates, type Destination } from '../../shared/planning/generate/add.ts';
import { withSavedRecipe } from '../../shared/planning/generate/saved.ts';
import type { SavedRecipe } from '../../shared/puzzles/saved-recipe.ts';
import { levelListOf } from '../levels/list-state.ts';
import type { EditorSession } from '../session/session.ts';
import { keptIn, type GalleryState } from './gallery.ts';

/** Adds the levels that were kept, and the recipe for next time, as one undo step. It selects them. */
export function addKeptLevels(
  session: EditorSession,
  { request, slots }: GalleryState,
  destination: Omit<Destination, 'source'>,
  saved?: SavedRecipe,
): boolean {
  let ids: string[] = [];
  const isAdded = session.transact(msg('Generate'), (edit) => {
    const source = { ...edit.pack, ...request?.basis.context };
    const { pack, levels } = withCandidates(edit.pack, keptIn(slots), { ...destination, source });
    edit.update({ ...pack, definitions: saved ? withSavedRecipe(pack.definitions, saved) : pack.definitions });
    ids = levels.map(({ id }) => id);
  });
  if (!isAdded) return false;
  levelListOf(session).set({ query: '' });
  session.selectLevel(ids[0], ids);
  return true;
}
