import { msg, type Localizable } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import type { Attempt } from '../../shared/pack/playtests.ts';
import { testerName } from '../../shared/planning/attempts/level-results.ts';
import { recordedGame } from '../../shared/planning/attempts/moves.ts';
import { versionOf } from '../../shared/planning/attempts/versions.ts';
import { startPlaying } from '../session/playing.ts';
import { perSession, type EditorSession } from '../session/session.ts';
import { addResults } from './add-results.tsx';
import { ResultsDialog } from './ResultsDialog.tsx';
import { verdictOn } from './words.ts';

/** The dialog while it is open. */
const shownOf = perSession((): { dialog?: Promise<unknown> } => ({}));

export function showResults(session: EditorSession): void {
  const shown = shownOf(session);
  shown.dialog ??= session.dialogs
    .ask((_, close) => (
      <ResultsDialog
        onClose={close}
        onChooseFiles={() => void chooseResults(session)}
        onReplay={(level, attempt) => replay(session, level, attempt, close)}
      />
    ))
    .finally(() => (shown.dialog = undefined));
}

export async function addAndShowResults(session: EditorSession, paths: string[]): Promise<void> {
  if (paths.length > 0) await addResults(session, paths, () => showResults(session));
}

export async function chooseResults(session: EditorSession): Promise<void> {
  await addAndShowResults(session, await session.desktop.chooseResults());
}

/** The results come back when the designer leaves the replay. */
function replay(session: EditorSession, level: Level, attempt: Attempt, closeDialog: () => void): void {
  try {
    const game = recordedGame(attempt);
    closeDialog();
    session.selectLevel(level.id);
    startPlaying(session, game, { caption: captionOf(session, level, attempt), exitLabel: msg('Back to results') });
  } catch (error) {
    return session.notifyError(msg('This attempt cannot be replayed'), error);
  }
  if (!session.isPlaying) return;
  const { view } = session.shown.state;
  const { serial } = session.document.state;
  const stopWatching = session.shown.subscribe((shown) => {
    if (shown.playing) return;
    stopWatching();
    if (shown.levelId === level.id && shown.view === view && session.document.state.serial === serial)
      showResults(session);
  });
}

function captionOf({ pack }: EditorSession, level: Level, attempt: Attempt): Localizable {
  const isOlder = attempt.version !== versionOf(level, pack);
  const values = {
    tester: testerName(pack, attempt.tester),
    result: verdictOn(attempt, isOlder).label,
    moves: attempt.moveCount,
  };
  return isOlder
    ? msg(
        '{tester} played an older version of this level. Result: {result}, after {moves, plural, one {# move} other {# moves}}. Here the same moves may go differently.',
        values,
      )
    : msg(
        'Played by {tester}. Result: {result}, after {moves, plural, one {# move} other {# moves}}. Moves that were undone are not shown.',
        values,
      );
}
