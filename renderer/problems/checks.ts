import { describeError } from '../../shared/errors.ts';
import type { Size } from '../../shared/grid/grid.ts';
import { memoize } from '../../shared/memoize.ts';
import { msg } from '../../shared/messages.ts';
import { contextOf, type PackArt } from '../../shared/pack/context.ts';
import { cellCount } from '../../shared/pack/level.ts';
import type { Level } from '../../shared/pack/model.ts';
import { contextFor } from '../../shared/puzzles/analysis-inputs.ts';
import type { Problem } from '../../shared/puzzles/contract.ts';
import { linkedLevels } from '../../shared/puzzles/linked-levels.ts';
import { warning } from '../../shared/puzzles/problem.ts';
import { sumOf } from '../../shared/sum.ts';
import { cellLane } from '../session/cell-lane.ts';
import { perSession, type EditorSession } from '../session/session.ts';

/** A level waits this long per million cells, so that a huge map is not copied to the worker between quick strokes. */
const DELAY_PER_MILLION_CELLS = 100;
/** Rows that only scroll by are never checked. */
const LEAST_DELAY = 40;

type Found = ReadonlyMap<string, Problem[]>;

/**
 * The check of one level, or of linked levels together, with one state of the pack's art and definitions. It stops when
 * nothing waits for it.
 */
export class Check {
  /** By the level's uid. */
  private problems?: Found;
  private readonly listeners = new Set<(problems: Found) => void>();
  private stop?: () => void;

  constructor(
    private readonly session: EditorSession,
    private readonly levels: readonly Level[],
    private readonly art: PackArt,
  ) {}

  /** Returns the function that stops waiting. */
  wait(listener: (problems: Found) => void): () => void {
    if (this.problems) listener(this.problems);
    else if (this.listeners.add(listener).size === 1) this.start();
    return () => {
      if (this.listeners.delete(listener) && this.listeners.size === 0) this.stop?.();
    };
  }

  private start(): void {
    const { session, levels } = this;
    const run = async (): Promise<void> => {
      const controller = new AbortController();
      const { signal } = controller;
      this.stop = () => controller.abort();
      const context = contextFor(levels[0], { ...contextOf(this.art), ...(levels.length > 1 && { linked: levels }) });
      const found = await laneOf(session)
        .run('check', { levels, context, imageSizes: imageSizesIn(this.art) }, { signal })
        .catch((error: unknown) => levels.map(() => failure(error)));
      if (signal.aborted) return;
      const problems = new Map(levels.map(({ uid }, index) => [uid, found[index]]));
      this.problems = problems;
      for (const listener of this.listeners) listener(problems);
    };
    const timer = setTimeout(
      () => void run(),
      Math.max(LEAST_DELAY, (sumOf(levels, cellCount) / 1e6) * DELAY_PER_MILLION_CELLS),
    );
    this.stop = () => clearTimeout(timer);
  }
}

const laneOf = perSession((session) => cellLane(session, { size: 1, graceMs: 10_000 }));

const checksOf = perSession((session) =>
  memoize((art: PackArt) => memoize((levels: readonly Level[]) => new Check(session, levels, art))),
);

/** For a level of the open pack. */
export function checkOf(session: EditorSession, level: Level): Check {
  return checksOf(session)(session.art.current)(linkedLevels(session.pack, level) ?? alone(level));
}

const alone = memoize((level: Level): readonly Level[] => [level]);

const imageSizesIn = memoize((art: PackArt) => {
  const sizes = new Map<string, Size>();
  for (const id of art.imageIds) {
    const bitmap = art.bitmap(id);
    if (bitmap) sizes.set(id, { width: bitmap.width, height: bitmap.height });
  }
  return sizes;
});

function failure(error: unknown): Problem[] {
  return [warning('check-failed', msg('The level could not be checked: {reason}', { reason: describeError(error) }))];
}
