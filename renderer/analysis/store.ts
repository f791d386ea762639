import { create } from 'zustand';
import type { Level } from '../../shared/pack/model.ts';
import type { Report } from '../../shared/puzzles/analysis.ts';
import type { Problem } from '../../shared/puzzles/contract.ts';
import { usePreferences } from '../state/preferences.ts';
import { Ledger, type Effort, type Status } from './ledger.ts';

export interface AnalysisState {
  /** Counts changes to the ledger's statuses. */
  version: number;
  showOverlay: boolean;
  packEffort: Effort;
  /** Set while the pack is being analysed. */
  packProgress: { done: number; total: number } | null;
}

const PUBLISH_MS = 250;
const noProblems: readonly Problem[] = [];

export const ledger = new Ledger();

export const useAnalysis = create<AnalysisState>(() => ({
  version: 0,
  showOverlay: true,
  packEffort: 'full',
  packProgress: null,
}));

let unpublished: Partial<AnalysisState> | null = null;

/** Tells the views at once. */
export function publish(changes?: Partial<AnalysisState>): void {
  useAnalysis.setState(({ version }) => ({ ...unpublished, ...changes, version: version + 1 }));
  unpublished = null;
}

/** Workers report far more often than a screen needs. */
export function publishSoon(changes?: Partial<AnalysisState>): void {
  if (!unpublished) setTimeout(publish, PUBLISH_MS);
  unpublished = { ...unpublished, ...changes };
}

/** Levels come from the document's `pack`, not its `draft`. */
export function useStatus(level: Level): Status {
  return useAnalysis(() => ledger.entryOf(level).status);
}

/** The report for the canvas: current, of a playable level, and with the Analysis tab chosen to explain it. */
export function useOverlayReport(level: Level | undefined): Report | null {
  const explained = usePreferences(({ dockTab }) => dockTab === 'analysis');
  return useAnalysis(({ showOverlay }) => {
    const report = currentReport(level);
    return explained && showOverlay && report?.verdict !== 'invalid' ? report : null;
  });
}

/** The warnings that only analysis finds. */
export function useReportProblems(level: Level | undefined): readonly Problem[] {
  return useAnalysis(() => currentReport(level)?.problems ?? noProblems);
}

export function currentReport(level: Level | undefined): Report | null {
  const status = level && ledger.entryOf(level).status;
  return status?.result && !status.stale ? status.result.report : null;
}
