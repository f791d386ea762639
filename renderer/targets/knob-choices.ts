import type { Localizable } from '../../shared/messages.ts';
import type { PackContext } from '../../shared/pack/context.ts';
import type { Level } from '../../shared/pack/model.ts';
import { knobsOf, type Allowed } from '../../shared/planning/targets/tune.ts';
import { identityOf } from '../../shared/puzzles/registry.ts';
import type { Knob, Range } from '../../shared/puzzles/targeting.ts';
import { sumOf } from '../../shared/sum.ts';
import { perSession } from '../session/session.ts';
import { Store } from '../state/store.ts';

export interface KnobChoice {
  isAllowed: boolean;
  range: Range;
}

/** By the game's name and the knob's, for the knobs that the designer has touched. */
type KnobChoices = Readonly<Partial<Record<string, KnobChoice>>>;

interface GameKnobs {
  name: string;
  label: Localizable;
  levels: Level[];
  knobs: Knob[];
}

/**
 * Finding a level's knobs reads all its cells, so in a large pack only the first levels are asked, up to this many
 * cells in all.
 */
const MOST_CELLS_ASKED = 20_000;

/** Remembered between runs. */
export const knobChoicesOf = perSession(
  ({ host }) => new Store<{ choices: KnobChoices }>({ choices: {} }, { storage: host.storage, name: 'tuning' }),
);

export function choiceKey(game: string, { name }: Knob): string {
  return JSON.stringify([game, name]);
}

export function choiceFor(choices: KnobChoices, game: string, knob: Knob): KnobChoice {
  return choices[choiceKey(game, knob)] ?? { isAllowed: knob.byDefault, range: knob.usual };
}

/** What tuning may change in this level. */
export function allowedIn(level: Level, context: PackContext, choices: KnobChoices): Allowed {
  const game = identityOf(level, context).name;
  const allowed = knobsOf(level, context).flatMap((knob) => {
    const { isAllowed, range } = choiceFor(choices, game, knob);
    return isAllowed ? [[knob.name, range] as const] : [];
  });
  return Object.fromEntries(allowed);
}

/** The games of these levels, each with the knobs that its levels have. */
export function knobsByGame(levels: readonly Level[], context: PackContext): GameKnobs[] {
  const games = new Map<string, Omit<GameKnobs, 'knobs'>>();
  for (const level of levels) {
    const { name, label } = identityOf(level, context);
    if (!games.get(name)?.levels.push(level)) games.set(name, { name, label, levels: [level] });
  }
  return [...games.values()].map((game) => {
    const every = Math.ceil(sumOf(game.levels, ({ width, height }) => width * height) / MOST_CELLS_ASKED);
    const lists = game.levels.filter((_, index) => index % every === 0).map((level) => knobsOf(level, context));
    return { ...game, knobs: lists.reduce(merged, []) };
  });
}

/** A new knob is inserted before the first known knob that follows it, which keeps the order of tuning. */
function merged(known: readonly Knob[], list: readonly Knob[]): Knob[] {
  const all = [...known];
  let place = all.length;
  for (const knob of list.toReversed()) {
    const index = all.findIndex(({ name }) => name === knob.name);
    if (index < 0) all.splice(place, 0, knob);
    else place = index;
  }
  return all;
}
