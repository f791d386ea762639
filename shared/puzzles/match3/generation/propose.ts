import { clamp } from '../../../clamp.ts';
import { msg, type Localizable } from '../../../messages.ts';
import { createLevel } from '../../../pack/level.ts';
import { hash } from '../../../random.ts';
import { sumOf } from '../../../sum.ts';
import { MASK } from '../../board/mask.ts';
import { randomOutline, lookOfOutline } from '../../board/outlines/outline.ts';
import type { Brief, Proposal } from '../../generation.ts';
import { pickIn, type Range } from '../../recipe.ts';
import { colorNames, type ColorName } from '../colors.ts';
import { usualSpecials } from '../definitions/built-in.ts';
import type { Special } from '../definitions/piece.ts';
import { match3Format } from '../format.ts';
import { offeredGoals, withSpecial } from '../goals.ts';
import { asPieceGoal, defaultSettings, spawningColors, type Goal, type Match3Settings } from '../settings.ts';
import { collectGoals, scoreGoal } from './amounts.ts';
import { Draft, editOfCopy, hasNewWarning } from './draft.ts';
import { pickWeighted } from './groups.ts';
import { lay, layGems, type Portion } from './lay.ts';
import { elementsAt, type Match3Recipe } from './recipe.ts';
import { canBeGoal, needsGoal, type Element } from './roles.ts';

export type Match3Brief = Brief<Match3Settings, Match3Recipe>;

/**
 * For each role: the share of the board that it takes on the easiest level and on the busiest, and how often it is the
 * main piece or an extra one.
 */
const habits: Record<Element['role'], { share: Range; leads: number; joins: number }> = {
  carpet: { share: [0.3, 0.6], leads: 5, joins: 4 },
  block: { share: [0.17, 0.33], leads: 5, joins: 5 },
  growth: { share: [0.09, 0.17], leads: 2, joins: 1 },
  cover: { share: [0.15, 0.25], leads: 1, joins: 3 },
  cargo: { share: [0.03, 0.06], leads: 3, joins: 0.5 },
  drops: { share: [0.03, 0.06], leads: 2, joins: 0 },
  source: { share: [0.04, 0.07], leads: 2, joins: 0.5 },
  token: { share: [0.03, 0.06], leads: 1, joins: 1 },
  rock: { share: [0.04, 0.06], leads: 0, joins: 1.5 },
  special: { share: [0.03, 0.06], leads: 0, joins: 1.5 },
  fence: { share: [0.08, 0.12], leads: 1, joins: 2 },
};

/** Groups come first, so that what stands alone can keep clear of them. */
const GROUPED: readonly Element['role'][] = ['carpet', 'block', 'growth', 'cover'];
/** At this `intensityOf`, pieces take one hit. */
const GENTLE = 0.1;
const SUPPORT_SHARE = 0.7;
const LEAST_OPEN_SHARE = 0.55;
const ACCENT_GEMS = 5.5;
const MOST_GOALS = 3;
/** A place keeps its leading piece for this many attempts. Otherwise the piece that is easiest to fit would lead most levels. */
const ATTEMPTS_PER_LEAD = 16;
/** Steps of this size spread the leading pieces evenly, so that neighbouring levels seldom share one. */
const GOLDEN_RATIO = 0.618034;

export function proposeMatch3(brief: Match3Brief): Proposal<Match3Settings> | null {
  const { recipe, context, random } = brief;
  const { known, introduced, recent } = elementsAt(recipe, brief.place, brief);
  const intensity = introduced ? Math.min(GENTLE, intensityOf(brief)) : intensityOf(brief);
  const elements = introduced ? [introduced] : chooseElements(brief, known, recent, intensity);
  const outline = randomOutline(recipe, brief);
  const colors = paletteOf(brief);
  const level = createLevel(match3Format, {
    width: outline.mask.width,
    height: outline.mask.height,
    seed: random.below(1_000_000),
    planes: { [MASK]: outline.mask },
    settings: settingsOf(brief, colors, [...known, ...elements]),
  });
  const draft = new Draft(editOfCopy(level), {
    context,
    symmetry: outline.symmetry,
    colors: colors.slice(0, 3),
    random,
  });

  const names: Localizable[] = outline.name ? [outline.name] : [];
  const isGrouped = ({ role }: Element): number => Number(GROUPED.includes(role));
  for (const element of elements.toSorted((a, b) => isGrouped(b) - isGrouped(a))) {
    const laid = lay(draft, element, portionOf(draft, element, intensity, element === elements[0]));
    if (!laid) return null;
    if (laid.name && element === elements[0]) names.splice(random.below(2), 0, laid.name);
  }
  if (draft.spots.filter((spot) => draft.hasRoom('cell', spot)).length < LEAST_OPEN_SHARE * draft.spots.length)
    return null;

  const goals = goalsOf(draft, brief, elements);
  if (!decorate(draft, elements)) return null;
  draft.edit.update({ settings: { ...draft.level.settings, goals } });
  if (hasNewWarning(draft.level, level, context)) return null;
  return {
    level: draft.level,
    names: introduced ? [msg('Introducing: {piece}', { piece: introduced.label })] : names,
    look: lookOfOutline(outline.mask),
  };
}

/** The fewer pieces a board has, the more fixed gems it gets. False if a board without any piece stays bare. */
function decorate(draft: Draft, elements: readonly Element[]): boolean {
  const land = draft.spots.length;
  if (elements.length === 0) return layGems(draft, land * (0.25 + 0.15 * draft.setting.random.fraction()));
  const isColorful = elements.some(({ role }) => role === 'cover' || (role === 'special' && elements.length > 1));
  if (!isColorful && (elements.length > 1 || !layGems(draft, land * 0.15))) layGems(draft, ACCENT_GEMS);
  return true;
}

/** How busy the board should be, from 0 to 1. Each candidate that missed its target moves it. */
function intensityOf({ target, misses, random }: Match3Brief): number {
  const correction = sumOf(misses, (difficulty) => clamp((target - difficulty) / 2, -0.12, 0.12));
  return clamp(0.15 + 0.8 * target + 0.3 * random.fraction() + correction, 0, 1);
}

/** The piece that the level is about, and those that join it. */
function chooseElements(
  brief: Match3Brief,
  known: readonly Element[],
  recent: Element | undefined,
  intensity: number,
): Element[] {
  const { recipe, random, seed, place, attempt } = brief;
  const [fewest, most] = recipe.mix;
  const size = Math.min(most, fewest + Math.floor((most - fewest + 1) * (0.65 * intensity + 0.45 * random.fraction())));
  const turn = (hash(seed, Math.floor(attempt / ATTEMPTS_PER_LEAD)) / 2 ** 32 + place * GOLDEN_RATIO) % 1;
  const leaders = known.filter((element) => canBeGoal(element) || !recipe.goals.includes('pieces'));
  const practised = attempt < ATTEMPTS_PER_LEAD ? recent : undefined;
  const lead =
    practised && leaders.includes(practised)
      ? practised
      : pickWeighted(leaders, ({ role }) => habits[role].leads, turn);
  const elements = [...new Set([lead, practised])].flatMap((element) => element ?? []).slice(0, most);
  // A board with only ingredients would look empty.
  const wanted = lead && !GROUPED.includes(lead.role) ? Math.min(most, Math.max(2, size)) : size;
  while (elements.length < wanted) {
    const needsGroup = !elements.some(({ role }) => GROUPED.includes(role));
    const weightOf = ({ role }: Element): number =>
      elements.some((other) => other.role === role)
        ? 0
        : habits[role].joins * (needsGroup && GROUPED.includes(role) ? 10 : 1);
    const next = pickWeighted(known, weightOf, random.fraction());
    if (!next) break;
    elements.push(next);
  }
  return elements;
}

function portionOf(draft: Draft, element: Element, intensity: number, isLead: boolean): Portion {
  const { random } = draft.setting;
  const [least, most] = habits[element.role].share;
  const share = (least + (most - least) * intensity) * (isLead ? 1 : SUPPORT_SHARE) * (0.85 + 0.3 * random.fraction());
  const fullHits = element.role === 'drops' ? 1 : element.piece.data.hits;
  return {
    cells: Math.max(2, Math.round(share * draft.spots.length)),
    hits: Math.max(
      1,
      Math.min(
        fullHits,
        Math.ceil(fullHits * (intensity - GENTLE) * (isLead ? 1.2 : 0.8)) + Number(isLead && intensity > 2 * GENTLE),
      ),
    ),
  };
}

/** The colours that the game already has come first. */
function paletteOf({ settings, models, recipe, random, target }: Match3Brief): ColorName[] {
  const [fewest, most] = recipe.colors;
  const usual = new Set([settings, ...models.map((model) => model.settings)].flatMap(spawningColors));
  const middle = (fewest + most) / 2 + (target - 0.5) / 2 + (random.fraction() - 0.5) * (most - fewest) * 0.4;
  return [...new Set([...random.shuffle([...usual]), ...colorNames])].slice(0, clamp(Math.round(middle), fewest, most));
}

function settingsOf(
  { settings, models, recipe, random }: Match3Brief,
  colors: readonly ColorName[],
  elements: readonly Element[],
): Match3Settings {
  const { skin, solidBlanks, scoring, specials } = models.length > 0 ? random.pick(models).settings : settings;
  const weights = Object.fromEntries(colorNames.map((name) => [name, colors.includes(name) ? 10 : 0]));
  const builtInSpecials = specials?.filter((id) => usualSpecials.includes(id)) ?? usualSpecials;
  const plain: Match3Settings = {
    ...defaultSettings,
    skin,
    solidBlanks,
    weights: weights as Match3Settings['weights'],
    moveLimit: pickIn(middleOf(recipe.moves), random),
    ...(recipe.play === 'tap' && { play: 'tap' }),
    ...(scoring && { scoring }),
    ...(builtInSpecials.length < usualSpecials.length && { specials: [...builtInSpecials] }),
  };
  const made = elements.filter((element) => element.role === 'special' && isMade(element.piece.data.special, recipe));
  return made.reduce((each, { id }) => withSpecial(each, id, true), plain);
}

function isMade(special: Special | null, { play }: Match3Recipe): boolean {
  return special !== null && (play === 'tap' ? special.group > 0 : special.patterns.length > 0);
}

function middleOf([fewest, most]: Range): Range {
  const margin = Math.floor((most - fewest) / 4);
  return [fewest + margin, most - margin];
}

/** The goals follow the pieces on the board. Colour and score goals are added if those give too little to do. */
function goalsOf(draft: Draft, { recipe, context, random }: Match3Brief, elements: readonly Element[]): Goal[] {
  const { moveLimit } = draft.level.settings;
  const offered = recipe.goals.includes('pieces') ? offeredGoals(draft.level, context) : [];
  const isOptional = (goal: Goal): boolean =>
    elements.slice(1).some((element) => element.id === asPieceGoal(goal)?.piece && !needsGoal(element));
  const isCover = (goal: Goal): boolean =>
    elements.some(({ id, role }) => id === asPieceGoal(goal)?.piece && role === 'cover');
  const needed = offered.filter((goal) => !isOptional(goal));
  const extra = offered.filter((goal) => isOptional(goal) && !isCover(goal) && random.below(3) > 0);
  const goals = [...needed, ...extra].slice(0, Math.max(MOST_GOALS, needed.length));
  const fillers = recipe.goals.filter((sort) => sort !== 'pieces');
  if (fillers.length === 0 || goals.length > 1 || (goals.length === 1 && random.below(4) > 0)) return goals;
  if (random.pick(fillers) === 'score') return [...goals, scoreGoal(moveLimit)];
  return [
    ...goals,
    ...collectGoals(draft.setting.colors.slice(0, goals.length > 0 ? 1 : 1 + random.below(2)), moveLimit),
  ];
}
