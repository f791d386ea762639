import { describeError, InputError, LimitError, within } from '../../errors.ts';
import { msg, type Localizable } from '../../messages.ts';
import { levelsByUid } from '../../pack/levels-by-uid.ts';
import type { Level, Pack } from '../../pack/model.ts';
import {
  joinPlaytests,
  keyOfRecord,
  noPlaytests,
  playtestLimits,
  supersedes,
  type Attempt,
  type Feedback,
  type PlaytestRecord,
  type Playtests,
  type Tester,
} from '../../pack/playtests.ts';
import { contextIn } from '../../puzzles/linked-levels.ts';
import { whyUnplayable } from '../../puzzles/playable.ts';
import { kindOf } from '../../puzzles/registry.ts';
import { finalState } from '../../puzzles/session.ts';
import { packMoves, recordedGame } from './moves.ts';
import { readResultsFile, type ResultsFile } from './results-file.ts';
import { versionOf } from './versions.ts';

export interface ResultsSource {
  /** For messages. */
  name: string;
  /** Its errors name the file. */
  read(): Uint8Array;
}

export interface FileReport {
  name: string;
  /** How many attempts are new to the pack, or newer than its copies. */
  attempts: number;
  /** The same for ratings and comments. */
  feedback: number;
  /** How many attempts the pack had already. */
  repeated: number;
  /** How many attempts, ratings and comments are about levels that the pack does not have. */
  leftOut: number;
}

export interface Intake {
  /** What is new or has changed, for `joinPlaytests`. */
  records: Playtests;
  files: FileReport[];
  /** One for each file that could not be used, with its name. */
  refusals: Localizable[];
  warnings: Localizable[];
}

/**
 * Reads testers' files, and replays each win that is not yet checked and is on a level's current version. A bad file
 * does not hold up the others. For scripted games, the thread must have started the engine.
 */
export async function takeInResults(
  pack: Pack,
  sources: readonly ResultsSource[],
  onStep: (done: number, total: number) => Promise<void> | void = () => undefined,
): Promise<Intake> {
  const collection = new Collection(pack);
  const files: FileReport[] = [];
  const refusals: Localizable[] = [];
  for (const source of sources) {
    try {
      const bytes = source.read();
      files.push(within(source.name, () => collection.add(source.name, readResultsFile(bytes))));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refusals.push(describeError(error));
    }
  }
  const warnings: Localizable[] = files
    .filter(({ leftOut }) => leftOut > 0)
    .map(({ name, leftOut }) =>
      msg(
        '{name}: {leftOut, plural, one {# result was} other {# results were}} left out, for levels that the pack no longer has',
        { name, leftOut },
      ),
    );

  const unchecked = collection.uncheckedWins();
  const problems = new Map<Level, Localizable>();
  const playable = new Set<Level>();
  let refuted = 0;
  for (const [index, { attempt, level }] of unchecked.entries()) {
    await onStep(index, unchecked.length);
    if (problems.has(level)) continue;
    try {
      const obstacle = playable.has(level) ? null : whyUnplayable(level, contextIn(pack, level));
      if (obstacle !== null) throw new InputError(obstacle);
      playable.add(level);
      const confirmed = wins(attempt, level, pack);
      collection.attempts.take({ ...attempt, confirmed });
      if (!confirmed) refuted++;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.set(level, describeError(error));
    }
  }
  for (const [{ id }, problem] of problems)
    warnings.push(msg('the wins on level "{id}" could not be checked: {problem}', { id, problem }));
  if (refuted > 0) {
    warnings.push(
      msg('{refuted, plural, one {# win does} other {# wins do}} not count, as the recorded moves do not win', {
        refuted,
      }),
    );
  }
  return { records: collection.changes(), files, refusals, warnings };
}

/** An InputError, such as from a script that runs too long, says nothing about the moves. */
function wins(attempt: Attempt, level: Level, pack: Pack): boolean {
  const { rules } = kindOf(level);
  const game = recordedGame(attempt);
  try {
    const state = rules ? finalState(rules, level, game, contextIn(pack, level)) : null;
    return state !== null && rules?.outcome(state)?.result === 'won';
  } catch (error) {
    if (error instanceof InputError) throw error;
    // Rules expect moves of their own shape, and a file can hold anything.
    return false;
  }
}

/** One of a pack's lists of records, plus the records that were added since. */
class Records<Item extends PlaytestRecord> {
  readonly all: Map<string, Item>;
  readonly changed: Item[] = [];

  constructor(stored: readonly Item[]) {
    this.all = new Map(stored.map((record) => [keyOfRecord(record), record]));
  }

  /** False if this copy, or a later one, is there already. */
  take(record: Item): boolean {
    const key = keyOfRecord(record);
    if (!supersedes(record, this.all.get(key))) return false;
    this.all.set(key, record);
    this.changed.push(record);
    return true;
  }
}

class Collection {
  readonly attempts: Records<Attempt>;
  private readonly testers: Records<Tester>;
  private readonly feedback: Records<Feedback>;
  private readonly levels: ReadonlyMap<string, Level>;

  constructor(private readonly pack: Pack) {
    const { testers, attempts, feedback } = pack.playtests ?? noPlaytests;
    this.testers = new Records(testers);
    this.attempts = new Records(attempts);
    this.feedback = new Records(feedback);
    this.levels = levelsByUid(pack.levels);
  }

  /** Adds all of the file, or throws an InputError and adds nothing. */
  add(name: string, file: ResultsFile): FileReport {
    const isKnown = ({ level }: { level: string }): boolean => this.levels.has(level);
    const [sentAttempts, sentFeedback] = [file.attempts.filter(isKnown), file.feedback.filter(isKnown)];
    const known = sentAttempts.length + sentFeedback.length;
    const leftOut = file.attempts.length + file.feedback.length - known;
    if (known === 0) throw new InputError(leftOut === 0 ? msg('it holds no results') : this.describeStranger(file));

    const tester = file.tester.id;
    const added = sentAttempts.filter(({ id }) => !this.attempts.all.has(keyOfRecord({ id, tester })));
    requireRoom(this.attempts.all.size + added.length);
    this.testers.take(file.tester);
    const attempts = sentAttempts.filter(({ moves, ...sent }) =>
      this.attempts.take({ ...sent, tester, moveCount: moves.length, moves: packMoves(moves) }),
    ).length;
    const feedback = sentFeedback.filter((sent) => this.feedback.take({ ...sent, tester })).length;
    return { name, attempts, feedback, repeated: sentAttempts.length - attempts, leftOut };
  }

  uncheckedWins(): { attempt: Attempt; level: Level }[] {
    return [...this.attempts.all.values()].flatMap((attempt) => {
      const level = this.levels.get(attempt.level);
      const isUnchecked = attempt.result === 'won' && attempt.confirmed === undefined;
      return level && isUnchecked && attempt.version === versionOf(level, this.pack) ? [{ attempt, level }] : [];
    });
  }

  changes(): Playtests {
    const { testers, attempts, feedback } = this;
    return joinPlaytests([{ testers: testers.changed, attempts: attempts.changed, feedback: feedback.changed }]);
  }

  private describeStranger({ pack }: ResultsFile): Localizable {
    return pack === this.pack.name
      ? msg('these results are for levels that this pack does not have; another pack may have the same name')
      : msg('these results are for another pack, “{pack}”', { pack: pack.slice(0, 100) });
  }
}

function requireRoom(attempts: number): void {
  if (attempts <= playtestLimits.attempts) return;
  throw new LimitError(
    msg('with this file the pack would pass its limit of {limit, number} attempts; remove older results first', {
      limit: playtestLimits.attempts,
    }),
  );
}
