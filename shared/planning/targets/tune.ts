import { english, msg, type Localizable } from '../../messages.ts';
import type { PackContext } from '../../pack/context.ts';
import type { Level } from '../../pack/model.ts';
import { kindOf } from '../../puzzles/registry.ts';
import type { Game } from '../../puzzles/rules.ts';
import type { Knob, Range, Reading } from '../../puzzles/targeting.ts';
import { rangeMissedBy } from '../players/predict.ts';
import { describeMissedRange } from '../players/wording.ts';
import { scaleOf } from './scale.ts';
import { Search } from './search.ts';
import { shortfallOf, type Shortfall } from './shortfall.ts';
import { sideOf } from './standing.ts';
import { Trials, type Dial, type Position } from './trials.ts';

/** The knobs that may be turned, by name, each with its range. */
export type Allowed = Readonly<Record<string, Range>>;

export interface TuneRequest {
  level: Level;
  /** The whole pack's, so that its fit to players counts if targets mean their rates. */
  context: PackContext;
  /** A difficulty. */
  target: number;
  /** By default, the knobs that the kind allows by default, in their usual ranges. */
  allowed?: Allowed;
  /** By default the level's own. Tuning never plays the games that an analysis with this seed does. */
  seed?: number;
  /** Leaves a level unchanged if it is already well on target, instead of bringing it nearer. */
  keepsGoodLevel?: boolean;
}

export interface KnobChange {
  knob: string;
  from: Localizable;
  to: Localizable;
  /** Both in one, where the knob has a shorter way to say that. */
  summary?: Localizable;
}

export interface Tuning {
  /** The nearest version that was found. Null if the level is best left as it is. */
  tuned: Level | null;
  changes: KnobChange[];
  /**
   * Difficulties in the terms of the target. `after` is measured on new seeds. Without `keepsGoodLevel`, `before` is
   * rough.
   */
  before: number | null;
  after: number | null;
  /** On the kind's scale, where that does not follow from the difficulty. Such a level has no knobs. */
  value?: number;
  /** Null if the level is now within its scale's tolerance of the target. */
  shortfall: Shortfall | null;
  /** A win of the level as it is afterwards. */
  replay: Game | null;
  /** How many games were played. */
  games: number;
}

// Fractions of the tolerance. They leave room for random variation in the next measurement.
const NEAR = 0.4;
const GOOD = 0.6;
/** A level that is this near is left alone. It may be further than GOOD, as it is measured by more games. */
const KEPT = 0.85;
const MOST_CONFIRMATIONS = 3;

export function knobsOf(level: Level, context: PackContext): Knob[] {
  return kindOf(level).targeting?.knobs?.(level, context) ?? [];
}

/** Brings one level to a target, on the calling thread. The same request always gives the same result. */
export function tuneLevel(request: TuneRequest): Tuning {
  const { level, context, target, allowed, seed = level.seed, keepsGoodLevel } = request;
  const untouched = { tuned: null, changes: [], before: null, after: null, replay: null, games: 0 };
  const error = kindOf(level)
    .check(level, context)
    .find(({ severity }) => severity === 'error');
  if (error) {
    const message = msg('{error} Fix this error, then tune again.', { error: error.message });
    return { ...untouched, shortfall: { code: 'invalid', message } };
  }

  const scale = scaleOf(level, context);
  const { tolerance } = scale;
  const knobs = knobsOf(level, context);
  const dials = knobs.flatMap((knob) => dialOf(knob, allowed) ?? []);
  const trials = new Trials(level, context, dials, seed);
  const search = new Search(trials, dials, target, NEAR * tolerance);
  const { original } = trials;
  const home = dials.map(({ knob, stops }) => Math.min(Math.max(knob.value, stops[0]), stops[stops.length - 1]));
  const missAt = (position: Position): number => Math.abs(search.probe(position)?.miss ?? Infinity);

  let position: Position = home;
  let confirmed = keepsGoodLevel && isSame(home, original) ? confirmAsItIs(trials, target, tolerance) : null;
  const isGood = confirmed !== null && Math.abs(confirmed.difficulty - target) <= KEPT * tolerance;
  for (let round = 0; !isGood && round < MOST_CONFIRMATIONS; round++) {
    const found = search.approach(position, home)?.position ?? original;
    if (confirmed && isSame(found, position)) break;
    position = found;
    confirmed = trials.confirm(position);
    if (missAt(position) <= GOOD * tolerance) break;
  }

  // The tolerance is not widened for few games: a level that only might be on target does not count as reached.
  const reaches = (reading: Reading | null): boolean =>
    reading !== null && sideOf({ ...reading, games: undefined }, target, scale) === null;
  const isReached = reaches(confirmed);
  const isHelp = confirmed?.replay && (isReached || missAt(position) < missAt(original) - NEAR * tolerance);
  const nearestMiss = search.probe(position)?.miss;
  if (!isHelp && !isSame(position, original)) [position, confirmed] = [original, trials.confirm(original)];

  const isChanged = !isSame(position, original);
  const tuned = isChanged || (isReached && isHelp && !keepsGoodLevel) ? trials.finish(position) : null;
  const after = confirmed?.difficulty ?? null;
  const isOnTarget = reaches(confirmed) && Boolean(confirmed?.replay);
  return {
    tuned,
    changes: tuned ? changesBetween(level, tuned, knobs) : [],
    before: isChanged ? trials.measure(original, target, keepsGoodLevel ? Infinity : NEAR * tolerance) : after,
    after,
    value: confirmed?.value,
    shortfall: isOnTarget ? null : (beyondFit(request) ?? shortfallOf(knobs, dials, nearestMiss, search.hasCrossed)),
    replay: confirmed?.replay ?? null,
    games: trials.games,
  };
}

/** What all games say of the unchanged level. Null if it is clearly off target. */
function confirmAsItIs(trials: Trials, target: number, tolerance: number): ReturnType<Trials['confirm']> {
  const { original } = trials;
  // It plays all its games at once, as an unlucky first few would send a good level to be tuned.
  const measure = (): number => trials.measure(original, target, Infinity) ?? Infinity;
  const miss = (): number => Math.abs(measure() - target) / tolerance;
  if (miss() > 2 - GOOD) return null;
  let confirmed = trials.confirm(original);
  // Near the limit, chance would decide.
  if (Math.abs(miss() - KEPT) < KEPT - GOOD) confirmed = trials.confirm(original);
  return confirmed && { ...confirmed, difficulty: measure() };
}

/** No change helps where the fit to players never predicts the target. */
function beyondFit({ level, context, target }: TuneRequest): Shortfall | null {
  const range = rangeMissedBy([target], level, context);
  return range && { code: 'beyond-fit', message: describeMissedRange(range) };
}

function dialOf(knob: Knob, allowed?: Allowed): Dial | null {
  const isAllowed = allowed ? Object.hasOwn(allowed, knob.name) : knob.byDefault;
  if (!isAllowed) return null;
  const [least, most] = allowed?.[knob.name] ?? knob.usual;
  const stops = new Set(knob.stops([Math.max(least, knob.limits[0]), Math.min(most, knob.limits[1])]));
  if (knob.value >= least && knob.value <= most) stops.add(knob.value);
  return stops.size > 0 ? { knob, range: [least, most], stops: [...stops].sort((a, b) => a - b) } : null;
}

function isSame(a: Position, b: Position): boolean {
  return a.every((value, index) => value === b[index]);
}

function changesBetween(level: Level, tuned: Level, knobs: readonly Knob[]): KnobChange[] {
  return knobs
    .map((knob) => ({
      knob: knob.name,
      from: knob.describe(level),
      to: knob.describe(tuned),
      summary: knob.describeChange?.(level, tuned),
    }))
    .filter(({ from, to }) => english(from) !== english(to));
}
