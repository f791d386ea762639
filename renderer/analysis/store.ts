import { useShallow } from 'zustand/shallow';
import { levelsByUid } from '../../shared/pack/levels-by-uid.ts';
import type { Level, Pack } from '../../shared/pack/model.ts';
import type { TableSource } from '../../shared/planning/table/column.ts';
import type { Report } from '../../shared/puzzles/analysis.ts';
import type { Problem } from '../../shared/puzzles/contract.ts';
import { storeHook, usePreferences, useSession } from '../session/context.ts';
import { perSession, type EditorSession } from '../session/session.ts';
import { Store } from '../state/store.ts';
import { Ledger, type Effort, type Status } from './ledger.ts';

export interface AnalysisState {
  /** Counts changes to the ledger's statuses. */
  version: number;
  showOverlay: boolean;
  packEffort: Effort;
  /** Set while the pack is being analysed. */
  packRun: { done: number; total: number; controller: AbortController } | null;
}

const PUBLISH_MS = 250;
const noProblems: readonly Problem[] = [];

/** A session's results, and the choices of its analysis panels. */
export class AnalysisStore extends Store<AnalysisState> {
  readonly ledger: Ledger;
  private unpublished: Partial<AnalysisState> | null = null;

  constructor(pack: Pack) {
    super({ version: 0, showOverlay: true, packEffort: 'full', packRun: null });
    this.ledger = new Ledger(pack);
  }

  statusOf(level: Level): Status {
    return this.ledger.entryOf(level).status;
  }

  /** Tells the views at once. */
  publish(changes?: Partial<AnalysisState>): void {
    this.set({ ...this.unpublished, ...changes, version: this.state.version + 1 });
    this.unpublished = null;
  }

  /** Workers report far more often than a screen needs. */
  publishSoon(changes?: Partial<AnalysisState>): void {
    if (!this.unpublished) setTimeout(() => this.publish(), PUBLISH_MS);
    this.unpublished = { ...this.unpublished, ...changes };
  }
}

export const analysisOf = perSession((session) => session.watch(new AnalysisStore(session.pack)));

export const useAnalysis = storeHook(analysisOf);

/** These hooks answer for the level's latest version, so a panel need not render again each time that it is painted. */
function latest(session: EditorSession, level: Level): Level {
  return levelsByUid(session.pack.levels).get(level.uid) ?? level;
}

export function useStatus(level: Level): Status {
  const session = useSession();
  return useAnalysis(useShallow(() => analysisOf(session).statusOf(latest(session, level))));
}

/**
 * The report to draw on the canvas. It must be current, the level must be playable, and the Analysis tab must be open.
 */
export function useOverlayReport(level: Level): Report | null {
  const session = useSession();
  const explained = usePreferences(({ dockTab }) => dockTab === 'analysis');
  return useAnalysis(({ showOverlay }) => {
    const report = currentReport(session, latest(session, level));
    return explained && showOverlay && report?.verdict !== 'invalid' ? report : null;
  });
}

/** The warnings that only analysis finds. */
export function useReportProblems(level: Level): readonly Problem[] {
  const session = useSession();
  return useAnalysis(() => currentReport(session, latest(session, level))?.problems ?? noProblems);
}

export function currentReport(session: EditorSession, level: Level | undefined): Report | null {
  const status = level && analysisOf(session).statusOf(level);
  return status?.result && !status.stale ? status.result.report : null;
}

/** The open pack and its current results, as the table's columns read them. */
export function sourceOf(session: EditorSession): TableSource {
  return {
    pack: session.pack,
    reportOf: (level) => currentReport(session, level),
    isQuick: (level) => analysisOf(session).statusOf(level).result?.effort === 'quick',
  };
}
