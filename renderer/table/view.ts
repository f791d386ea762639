import { shallowEqual } from 'fast-equals';
import { memoize } from '../../shared/memoize.ts';
import { translate } from '../../shared/messages.ts';
import type { Level, Pack } from '../../shared/pack/model.ts';
import { levelsInOrder, originalOf, positionOf } from '../../shared/pack/variants.ts';
import { shownIn, type Column, type TableSource } from '../../shared/planning/table/column.ts';
import { columnsFor, sortLevels } from '../../shared/planning/table/columns.ts';
import { idleColumns } from '../../shared/planning/table/idle-columns.ts';
import { levelColumns } from '../../shared/planning/table/level-columns.ts';
import { resultNames, standingIn } from '../../shared/planning/table/result-columns.ts';
import { packRows } from '../analysis/pack-rows.ts';
import { runsOf } from '../analysis/runs.ts';
import { analysisOf, sourceOf, useAnalysis } from '../analysis/store.ts';
import { levelListOf, listedLevels, useLevelList } from '../levels/list-state.ts';
import { useDocument, useSession } from '../session/context.ts';
import { perSession, type EditorSession } from '../session/session.ts';
import { columnChoicesOf, tableOf, useColumnChoices, useTable, type Trouble } from './store.ts';

/** What the table shows. */
export interface TableRows {
  /** Searched, filtered and sorted. */
  rows: readonly Level[];
  /** All that these rows have. */
  offered: readonly Column[];
  /** Without the hidden ones. */
  columns: readonly Column[];
  source: TableSource;
}

const packColumns = memoize((pack: Pack) => new Map(columnsFor(pack).map((column) => [column.name, column])));

/** Gives the last result again for as long as the inputs are the same. */
function remembered<Result>(inputs: () => unknown[], compute: () => Result): () => Result {
  let last: { inputs: unknown[]; result: Result } | undefined;
  return () => {
    if (!last || !shallowEqual(last.inputs, inputs())) last = { inputs: inputs(), result: compute() };
    return last.result;
  };
}

const viewers = perSession((session) => {
  const [table, analysis] = [tableOf(session), analysisOf(session)];
  const idle = remembered(
    () => [session.pack, analysis.state.version],
    () => idleColumns(sourceOf(session)),
  );
  return remembered(
    () => {
      const { sort, only, trouble, hidesVariants } = table.state;
      const isResult = (name?: string): boolean => name !== undefined && resultNames.includes(name);
      const followsResults = trouble !== null || [sort?.column, ...Object.keys(only)].some(isResult);
      const choices = [sort, only, trouble, hidesVariants, columnChoicesOf(session).state.hidden, idle().join()];
      return [session.pack, levelListOf(session).state.query, ...choices, followsResults && analysis.state.version];
    },
    () => findRows(session, idle()),
  );
});

export function tableRows(session: EditorSession): TableRows {
  return viewers(session)();
}

/** A spike is judged by the two levels on each side, so the rows on screen do not need the whole pack. */
export function isSpike(session: EditorSession, level: Level): boolean {
  const position = positionOf(session.pack.levels, level);
  if (position === undefined) return false;
  return spikesAmong(session, levelsInOrder(session.pack.levels).slice(Math.max(0, position - 4), position + 3)).has(
    level,
  );
}

function spikesAmong(session: EditorSession, levels: readonly Level[]): Set<Level> {
  const rows = packRows(levels, (level) => analysisOf(session).statusOf(level), session.context);
  return new Set(levels.filter((_, index) => rows[index].spike));
}

export function useTableRows(): TableRows {
  useDocument(({ pack }) => pack);
  useLevelList(({ query }) => query);
  useColumnChoices(({ hidden }) => hidden);
  const session = useSession();
  useAnalysis(() => tableRows(session));
  return useTable(() => tableRows(session));
}

function findRows(session: EditorSession, idle: readonly string[]): TableRows {
  const { pack } = session;
  const { sort, only, trouble, hidesVariants } = tableOf(session).state;
  const source = sourceOf(session);
  const tests = Object.entries(only).map(([name, text]) => {
    const column = packColumns(pack).get(name);
    return (level: Level) => !column || translate(shownIn(column, level, source)) === text;
  });
  if (trouble) tests.push(troubleTests(session, source)[trouble]);
  if (hidesVariants) tests.push((level) => !originalOf(pack.levels, level));
  const listed = listedLevels(session).filter((level) => tests.every((test) => test(level)));
  const sorted = sort && packColumns(pack).get(sort.column);
  const offered = columnsFor(pack, listed).filter(
    (column) => column !== levelColumns.uid && !idle.includes(column.name),
  );
  const { hidden } = columnChoicesOf(session).state;
  return {
    rows: sorted ? sortLevels(listed, sorted, sort.descending, source) : listed,
    offered,
    columns: offered.filter(({ name }) => !hidden.includes(name)),
    source,
  };
}

function troubleTests(session: EditorSession, source: TableSource): Record<Trouble, (level: Level) => boolean> {
  let spikes: Set<Level> | undefined;
  return {
    offTarget: (level) => Boolean(standingIn(level, source)?.off),
    spike: (level) => (spikes ??= spikesAmong(session, levelsInOrder(session.pack.levels))).has(level),
    broken: (level) => ['unwinnable', 'invalid'].includes(source.reportOf(level)?.verdict ?? ''),
    unanalysed: (level) => runsOf(session).isNeeded(level, 'quick'),
  };
}
