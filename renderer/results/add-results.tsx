import { InputError } from '../../shared/errors.ts';
import { msg, t, type Localizable } from '../../shared/messages.ts';
import { joinPlaytests } from '../../shared/pack/playtests.ts';
import type { Intake } from '../../shared/planning/attempts/intake.ts';
import { hasResultsName, RESULTS_FORMAT } from '../../shared/planning/attempts/results-file.ts';
import { sumOf } from '../../shared/sum.ts';
import { ImportReport } from '../exchange/ImportReport.tsx';
import { runJob } from '../exchange/job.ts';
import { uploadPack } from '../files/upload.ts';
import type { EditorSession } from '../session/session.ts';

const ADD = msg('Add testers’ results');
const FAILURE = msg('No results were added');

/** The format is named at the start of the file. */
const RECOGNIZED_BYTES = 64;

/** Also under another name, as a chat program may give it. */
export async function isResultsFile(file: File): Promise<boolean> {
  if (hasResultsName(file.name)) return true;
  // A folder cannot be read.
  const start = await file
    .slice(0, RECOGNIZED_BYTES)
    .text()
    .catch(() => '');
  return new RegExp(`^\\s*\\{\\s*"format":\\s*"${RESULTS_FORMAT}"`).test(start);
}

/**
 * Adds what the files hold to the pack, as one undo step, and checks the wins that are not yet checked.
 * `onAdded` is called if any file could be used, before the designer hears of those that could not.
 */
export async function addResults(session: EditorSession, paths: string[], onAdded?: () => void): Promise<void> {
  if (!session.isOpen) return session.notifyError(FAILURE, new InputError(msg('Open the pack that was tested first.')));
  const { desktop } = session;
  await session.work.run({ label: ADD, failure: FAILURE }, async (task) => {
    const upload = await uploadPack(session);
    const intake = await runJob(desktop, task, (job) => desktop.readResults({ job, upload, paths }));
    const { records, files, refusals, warnings } = intake;
    if (paths.length === 1 && refusals.length === 1) throw new InputError(refusals[0]);
    await task.withPack(() => {
      const playtests = joinPlaytests([session.pack.playtests, records]);
      const hasNews = records.testers.length + records.attempts.length + records.feedback.length > 0;
      if (hasNews && !session.transact(ADD, (edit) => edit.update({ playtests }))) return;
      if (files.length > 0) {
        session.notify(summaryOf(intake));
        onAdded?.();
      }
      showProblems(session, [...refusals, ...warnings]);
    });
  });
}

function summaryOf({ files }: Intake): Localizable {
  const [attempts, feedback] = (['attempts', 'feedback'] as const).map((name) => sumOf(files, (file) => file[name]));
  if (attempts + feedback === 0) return msg('The pack has these results already.');
  return msg(
    'Added {attempts, plural, one {# attempt} other {# attempts}} and {feedback, plural, one {# rating or comment} other {# ratings or comments}}.',
    { attempts, feedback },
  );
}

function showProblems(session: EditorSession, notes: readonly Localizable[]): void {
  if (notes.length === 0) return;
  session.dialogs.show((close) => (
    <ImportReport title={t('Some results were not used')} heading={t('Problems')} notes={notes} onClose={close} />
  ));
}
