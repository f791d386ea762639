import { spriteTile } from '../../draw/scene.ts';
import { InputError } from '../../errors.ts';
import { msg } from '../../messages.ts';
import type { PackContext } from '../../pack/context.ts';
import { readNumber } from '../../typed-values.ts';
import {
  choiceColumn,
  fieldsOf,
  numberColumn,
  wholeNumbers,
  type Listing,
  type PieceInLevel,
  type RuleColumn,
} from '../listing.ts';
import type { Match3Report } from './analysis/report.ts';
import { picture, placedTile, portalTile } from './art.ts';
import { botLabels, botNames } from './bots/bots.ts';
import { colorNames } from './colors.ts';
import { usualSpecials } from './definitions/built-in.ts';
import { findPiece, nameOf } from './definitions/lookup.ts';
import { goalsColumn } from './goals-column.ts';
import { dropTablesOf, placementsOf } from './placed.ts';
import { isPainted } from './planes.ts';
import {
  asPieceGoal,
  MAX_AMOUNT,
  MAX_MOVES,
  MIN_COLORS,
  specialsOf,
  type Match3Level,
  type Match3Settings,
} from './settings.ts';
import { colorsKnob } from './targeting/colors.ts';

const field = fieldsOf<Match3Settings>();

const moves = numberColumn({ ...field('moveLimit', msg('Moves')), name: 'moves' }, wholeNumbers(1, MAX_MOVES));

const colors: RuleColumn<Match3Settings> = {
  name: 'colors',
  label: msg('Colours // how many'),
  type: 'number',
  read: (level) => String(colorsKnob(level).value),
  hint: (level) => colorsKnob(level).describe(level),
  write(level, text) {
    const knob = colorsKnob(level);
    const count = readNumber(text, { min: MIN_COLORS, max: colorNames.length, isWhole: false }, knob.value);
    return count === knob.value ? level.settings : knob.turn(level, Math.round(count * 10) / 10).settings;
  },
};

const stars: RuleColumn<Match3Settings> = {
  name: 'stars',
  label: msg('Stars'),
  type: 'list',
  read: ({ settings }) => settings.stars.join('; '),
  write({ settings }, text) {
    const parts = text.normalize('NFKC').split(/[;/]/.test(text.normalize('NFKC')) ? /[;/]/ : /,?\s+/);
    if (parts.length !== 3) throw new InputError(msg('give three scores, such as 1000; 2000; 3000'));
    const [one, two, three] = parts.map((part) => readNumber(part.trim(), wholeNumbers(0, MAX_AMOUNT)));
    return { ...settings, stars: [one, two, three] };
  },
};

const play = choiceColumn<Match3Settings, 'swap' | 'tap'>(
  {
    name: 'play',
    label: msg('Played by'),
    get: (settings) => settings.play ?? 'swap',
    set: (settings, value) => ({ ...settings, play: value === 'swap' ? undefined : value }),
  },
  { swap: msg('Swap'), tap: msg('Tap') },
);

export const match3Listing: Listing<Match3Settings, Match3Report> = {
  rules: (_level, context) => [moves, colors, goalsColumn(context), stars, play],
  rates: botNames.map((name) => ({
    name: `${name}Bot`,
    label: botLabels[name],
    read: ({ bots }) => bots.find(({ bot }) => bot === name)?.winRate ?? null,
    games: ({ bots }) => bots.find(({ bot }) => bot === name)?.runs,
  })),
  goals: (level, context) => goalsColumn(context).show?.(level),
  pieces,
};

/**
 * The pieces that are painted, drop or are a goal. Gems and the usual specials are listed only in those cases too, as
 * every level has them.
 */
function pieces(level: Match3Level, context: PackContext): PieceInLevel[] {
  const dropped = dropTablesOf(level, context).flatMap(({ data }) => data.drops);
  const ids = new Set([
    ...[...placementsOf(level, context).map(({ placed }) => placed), ...dropped].map(({ piece }) => piece),
    ...level.settings.goals.flatMap((goal) => asPieceGoal(goal)?.piece ?? []),
    ...specialsOf(level.settings).filter((id) => !usualSpecials.includes(id)),
  ]);
  ids.delete('gem');
  const definitions = [...ids].flatMap((id) => findPiece(id, context) ?? []);
  return [
    ...definitions.map((piece) => ({ id: piece.uid, label: nameOf(piece), tile: placedTile(piece.data) })),
    ...(isPainted(level, 'portalsIn') ? [{ id: 'portal', label: msg('Portal'), tile: portalTile('in', 1) }] : []),
    ...(isPainted(level, 'conveyors')
      ? [{ id: 'conveyor', label: msg('Conveyor'), tile: spriteTile(picture('conveyor-right')) }]
      : []),
  ];
}
