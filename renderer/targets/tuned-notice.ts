import { msg, type Localizable } from '../../shared/messages.ts';
import { levelsByUid } from '../../shared/pack/levels-by-uid.ts';
import type { Level } from '../../shared/pack/model.ts';
import { describeTarget, measureOf, scaleOf } from '../../shared/planning/targets/scale.ts';
import { standingOf } from '../../shared/planning/targets/standing.ts';
import { describeFinishing, describeOutcome, describeStanding } from '../../shared/planning/targets/wording.ts';
import { analyseInFull } from '../analysis/pack-run.ts';
import { analysisOf } from '../analysis/store.ts';
import type { EditorSession } from '../session/session.ts';
import type { TunedLevel } from './TuningResults.tsx';

/**
 * Tells how the tuning of one level went. Tuning's own games give a slightly different figure from an analysis, so it
 * waits for the analysis, and gives the figure that the panels show.
 */
export async function notifyOfTuning(
  session: EditorSession,
  { level, target, tuning }: TunedLevel,
  allowMore: () => void,
): Promise<void> {
  const { serial } = session.document.state;
  if (tuning.tuned ?? tuning.after !== null) await analyseInFull(session, new Set([level.uid]));
  const now = levelsByUid(session.pack.levels).get(level.uid);
  if (!now || session.document.state.serial !== serial) return;

  const { shortfall } = tuning;
  const values = {
    scale: measureOf(now, session.context),
    target: describeTarget(target, scaleOf(now, session.context)),
  };
  const standing = tuning.after === null ? null : fullStanding(session, now);
  let summary: Localizable = standing
    ? describeStanding(now, standing, session.context, false)
    : msg('Tuning is done.');
  if (shortfall) {
    summary = standing
      ? msg('The target of {target} was not reached. {scale}: {measured}.', { ...values, measured: standing.text })
      : msg('The target of {target} was not reached.', values);
  }
  const note = describeFinishing(tuning.tuned && !shortfall ? [level] : []).at(0);
  session.notify(note ? msg('{summary} {note}', { summary, note }) : summary, {
    detail: describeOutcome(tuning),
    action: shortfall?.canAllowMore ? { label: msg('Allow more…'), run: allowMore } : undefined,
    staysLonger: shortfall !== null,
  });
}

/** Null if the analysis was cancelled, or the level has been edited since. */
function fullStanding(session: EditorSession, level: Level): ReturnType<typeof standingOf> {
  const { result, stale } = analysisOf(session).statusOf(level);
  return result?.effort === 'full' && !stale ? standingOf(level, result.report, session.context) : null;
}
