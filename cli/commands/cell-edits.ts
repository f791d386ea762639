import { InputError } from '../../shared/errors.ts';
import { msg } from '../../shared/messages.ts';
import type { Pack } from '../../shared/pack/model.ts';
import type { EditPlan } from '../../shared/planning/table/cell-edits.ts';
import { inColumns, printLines, printStatus } from '../output.ts';

const MOST_PROBLEMS = 50;

interface Saving {
  save: (pack: Pack) => Promise<void>;
  dryRun?: boolean;
  /** The file that the problems are in. */
  file: string;
}

/** Prints what a plan changes, and saves that. With any problem, nothing is saved. */
export async function applyCellEdits(pack: Pack, plan: EditPlan, { save, dryRun, file }: Saving): Promise<void> {
  const { levels, changes, problems } = plan;
  if (problems.length > 0) {
    printStatus(problems.slice(0, MOST_PROBLEMS).map((rest) => msg('{place}: {rest}', { place: file, rest })));
    throw new InputError(
      msg('nothing was changed, because of {n, plural, one {# problem} other {# problems}}', { n: problems.length }),
    );
  }
  if (changes.length > 0) await save({ ...pack, levels });
  const counts = { n: changes.length, levels: new Set(changes.map(({ level }) => level)).size };
  const summary = msg(
    '{n, plural, =0 {No changes} one {# change} other {# changes in {levels, plural, one {# level} other {# levels}}}}',
    counts,
  );
  printLines([
    ...inColumns(
      changes.map(({ level, column, before, after }) => [
        level.id,
        column.name,
        msg('{before} → {after}', { before: before || '—', after: after || '—' }),
      ]),
    ),
    dryRun ? msg('{summary}; nothing was written', { summary }) : summary,
  ]);
}
