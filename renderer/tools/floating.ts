import { deepEqual } from 'fast-equals';
import type { Region } from '../../shared/grid/region.ts';
import { msg, type Localizable } from '../../shared/messages.ts';
import type { Scope } from '../../shared/pack/kind.ts';
import type { Level } from '../../shared/pack/model.ts';
import { effortOn } from '../session/effort.ts';
import { perSession, type EditorSession } from '../session/session.ts';
import type { CellMove, Moved, PlainLifted, Selected } from '../workers/clip-edits.ts';
import { openScope, scopeOf } from './scope.ts';
import { toolsOf } from './store.ts';

// Pasted or moved cells float until the next edit, so moving them again restores what they covered.
const floatingOf = perSession((): { cells?: PlainLifted; revision?: number; scope?: Scope } => ({}));

export function selectedCells(session: EditorSession, region: Region, scope: Scope | undefined): Selected {
  const { cells, revision, scope: chosen } = floatingOf(session);
  const stillFloats =
    cells?.clip.region === region && revision === session.document.state.revision && deepEqual(chosen, scope);
  return stillFloats ? { floating: cells } : { region, scope };
}

/** Call once the edit that put the cells down is committed. */
export function keepFloating(
  session: EditorSession,
  { placed, hasLeft, unturned }: Partial<Moved> & Pick<Moved, 'placed'>,
): void {
  const { level } = session;
  if (!level) return;
  const { revision } = session.document.state;
  Object.assign(floatingOf(session), { cells: placed, revision, scope: scopeOf(session, level) });
  toolsOf(session).set({ selection: placed.clip.region });
  if (hasLeft) session.notify(msg('Part of the selection is outside the level. It will be cut off at your next edit.'));
  if (unturned) session.notify(unturned);
}

/** Moves the selected cells as one undo step. `then` runs before they float in their new place. */
export function moveSelection(
  session: EditorSession,
  level: Level,
  label: Localizable,
  moveOf: (selection: Region) => CellMove,
  then?: () => void,
): void {
  const tools = toolsOf(session);
  const { selection } = tools.state;
  const scope = selection && openScope(session, level);
  if (!selection || scope === null) return;
  const waits = session.edits.isBusy;
  let region: Region | undefined;
  session.edits.run('moveCells', {
    label,
    levels: [level],
    effort: () => effortOn(level, selection),
    input() {
      // An earlier move that was still under way has taken the selection along.
      region ??= (waits && session.hasOnCanvas(level) && tools.state.selection) || selection;
      return { selected: selectedCells(session, region, scope), move: moveOf(region) };
    },
    then([moved]) {
      if (!session.hasOnCanvas(level)) return;
      then?.();
      keepFloating(session, moved);
    },
  });
}
