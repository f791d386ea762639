import { describeError } from '../../shared/errors.ts';
import { msg, type Localizable } from '../../shared/messages.ts';
import { isCandidate, type Candidate, type Gap } from '../../shared/planning/generate/search.ts';
import { generateSeries, type SeriesRequest } from '../../shared/planning/generate/series.ts';
import type { GenerationExecutor } from '../../shared/planning/generate/steps.ts';
import { cellLane } from '../session/cell-lane.ts';
import { perSession, type EditorSession } from '../session/session.ts';
import { Store } from '../state/store.ts';

/** One place of the series. */
export interface Slot {
  place: number;
  isSearching: boolean;
  candidate?: Candidate;
  isKept: boolean;
  /** Why the last search for this place found nothing. */
  cause?: Localizable;
}

export interface GalleryState {
  request?: SeriesRequest;
  slots: readonly Slot[];
  isRunning: boolean;
  /** Why the last search ended early. */
  failure?: Localizable;
}

export const executorOf = perSession((session): GenerationExecutor => {
  const lane = cellLane(session, { size: session.host.cores, graceMs: 250 });
  return { size: lane.size, perform: (step, signal) => lane.run('generateStep', step, { signal }) };
});

export function keptIn(slots: readonly Slot[]): Candidate[] {
  return slots.flatMap(({ candidate, isKept }) => (candidate && isKept ? candidate : []));
}

/** The candidates of one dialog, while they are searched for and chosen among. */
export class Gallery extends Store<GalleryState> {
  private controller = new AbortController();
  private seen: Candidate[] = [];
  private round = 0;

  constructor(private readonly session: EditorSession) {
    super({ slots: [], isRunning: false });
  }

  /** Replaces all that the gallery holds. It never rejects, and nor do the other searches. */
  start(count: number, prepare: (signal: AbortSignal) => SeriesRequest | Promise<SeriesRequest>): Promise<void> {
    if (this.state.isRunning) return Promise.resolve();
    [this.seen, this.round] = [[], 0];
    const slots = Array.from({ length: count }, (_, place) => ({ place, isSearching: true, isKept: true }));
    this.set({ request: undefined, slots });
    return this.run(prepare);
  }

  /** During a search, these places wait for its end, so that their new levels can be unlike all the others. */
  searchAgain(places: readonly number[]): Promise<void> {
    const { request, isRunning } = this.state;
    if (!request) return Promise.resolve();
    this.change(places, { isSearching: true, cause: undefined });
    return isRunning ? Promise.resolve() : this.run(() => request);
  }

  /** What was found stays. */
  stop(): void {
    this.controller.abort();
  }

  setKept(places: readonly number[], isKept: boolean): void {
    this.change(places, { isKept });
  }

  private async run(prepare: (signal: AbortSignal) => SeriesRequest | Promise<SeriesRequest>): Promise<void> {
    this.controller = new AbortController();
    this.set({ isRunning: true, failure: undefined });
    const options = { label: msg('Generate'), failure: msg('The levels could not be generated'), quiet: true };
    await this.session.work.run(options, async (task) => {
      const signal = AbortSignal.any([task.signal, this.controller.signal]);
      try {
        const request = await prepare(signal);
        this.set({ request });
        while (!signal.aborted && this.searching.length > 0) await this.search(request, signal);
      } catch (error) {
        if (!signal.aborted) this.set({ failure: describeError(error) });
      }
    });
    // After a failure, this ends the steps that are still under way.
    this.stop();
    this.change(this.searching, { isSearching: false });
    this.set({ isRunning: false });
  }

  private async search(request: SeriesRequest, signal: AbortSignal): Promise<void> {
    const again = { places: this.searching, round: this.round++, seen: [...this.seen] };
    const onPlace = (outcome: Candidate | Gap): void => {
      if (isCandidate(outcome)) this.seen.push(outcome);
      const found = isCandidate(outcome) ? { candidate: outcome, isKept: true } : { cause: outcome.cause };
      this.change([outcome.place], { ...found, isSearching: false });
    };
    await generateSeries({ ...request, again }, executorOf(this.session), { signal, onPlace });
  }

  private get searching(): number[] {
    return this.state.slots.filter(({ isSearching }) => isSearching).map(({ place }) => place);
  }

  private change(places: readonly number[], fields: Partial<Slot>): void {
    const changed = new Set(places);
    this.set({ slots: this.state.slots.map((slot) => (changed.has(slot.place) ? { ...slot, ...fields } : slot)) });
  }
}
