import { msg } from '../../../shared/messages.ts';
import type { LevelEdit } from '../../../shared/pack/level-edit.ts';
import type { Level } from '../../../shared/pack/model.ts';
import type { Match3Report } from '../../../shared/puzzles/match3/analysis/report.ts';
import { tune, type Tuning } from '../../../shared/puzzles/match3/analysis/tune.ts';
import type { Match3Settings } from '../../../shared/puzzles/match3/settings.ts';
import { analyseLevels } from '../../analysis/analyse-levels.ts';
import type { EditorSession } from '../../session/session.ts';

export function applyTuning(edit: LevelEdit<Match3Settings>, { moveLimit, stars }: Tuning): void {
  edit.update({ settings: { ...edit.level.settings, moveLimit, stars } });
}

/** Analyses the levels in full, and then gives each its own move limit and stars, as one undo step. */
export async function tuneLevels(session: EditorSession, chosen: readonly Level[], winRate: number): Promise<void> {
  const label = msg('Tune');
  const uids = new Set(chosen.map(({ uid }) => uid));
  await session.work.run({ label, failure: msg('The levels were not tuned') }, async (task) => {
    const { levels, context, reports } = await task.withPack(async () => {
      const current = { levels: session.pack.levels.filter(({ uid }) => uids.has(uid)), context: session.context };
      const onProgress = (done: number, total: number): void => task.report({ share: done / total });
      return { ...current, reports: await analyseLevels(session, current.levels, { signal: task.signal, onProgress }) };
    });
    await task.withPack(() => {
      const tunings = new Map<Level, Tuning>();
      for (const [index, level] of levels.entries()) {
        // A report is about the level as it was when the work began.
        const isCurrent = session.pack.levels.includes(level) && session.context === context;
        const tuning =
          isCurrent && reports[index].verdict !== 'invalid' && tune(reports[index] as Match3Report, winRate);
        if (tuning) tunings.set(level, tuning);
      }
      const isApplied = session.transact(label, (edit) => {
        for (const [{ id }, tuning] of tunings)
          edit.level(id, (own: LevelEdit<Match3Settings>) => applyTuning(own, tuning));
      });
      if (!isApplied) return;
      const names = levels.filter((level) => !tunings.has(level)).map(({ name }) => name);
      const counts = { tuned: tunings.size, total: levels.length };
      session.notify(msg('Tuned {tuned, number} of {total, plural, one {# level} other {# levels}}.', counts), {
        detail:
          names.length > 0
            ? msg('These have errors, were never won by the greedy bot, or were edited meanwhile: {names}.', { names })
            : undefined,
      });
    });
  });
}
