import { deepEqual } from 'fast-equals';
import type { PackContext } from '../../pack/context.ts';
import { usualSpecials } from './definitions/built-in.ts';
import { allPieces, effectsOf, findPiece } from './definitions/lookup.ts';
import type { PieceDefinition } from './definitions/piece.ts';
import { fullHits, has, hasBehaviour, hasTrigger, isSolid } from './definitions/traits.ts';
import { dropTablesOf, piecesInPlay, placementsOf } from './placed.ts';
import {
  asPieceGoal,
  boardGoalPieces,
  boardGoalTypes,
  defaultSettings,
  MAX_GOALS,
  specialsOf,
  type Goal,
  type Match3Level,
  type Match3Settings,
} from './settings.ts';

const USUAL_AMOUNT = 10;
const USUAL_DELIVERIES = 3;

function hasPieceGoal({ goals }: Match3Settings, id: string): boolean {
  return goals.some((goal) => asPieceGoal(goal)?.piece === id);
}

/** Whether a goal is about pieces on cells, as opposed to points or colours. */
export function hasCellGoal({ goals }: Match3Settings): boolean {
  return goals.some((goal) => asPieceGoal(goal) !== null);
}

/** The goals that what is painted calls for, and that the level lacks: to break it, deliver it, or collect what it gives. */
export function offeredGoals(level: Match3Level, context: PackContext): Goal[] {
  const painted = paintedOrDropped(level, context).flatMap((id) => findPiece(id, context) ?? []);
  const wanted = painted.flatMap(({ uid, data }) => {
    const given = effectsOf(data).flatMap((effect) => (effect.type === 'give' ? effect.piece : []));
    if (given.length > 0) return hasPieceGoal(level.settings, uid) ? [] : given;
    const isObstacle = fullHits(data) > 0 && data.points !== 'gem' && !has(data, 'special');
    return isObstacle || hasTrigger(data, 'exit') ? [uid] : [];
  });
  return goalsFor(
    level,
    context,
    [...new Set(wanted)].flatMap((id) => findPiece(id, context) ?? []),
  );
}

/** A goal for each piece that can be one and is not yet, with those that the level has first. */
export function possibleGoals(level: Match3Level, context: PackContext): Goal[] {
  const inPlay = piecesInPlay(level, context);
  const pieces = allPieces(context).filter(
    ({ data }) => data.place === 'collectable' || (hasBehaviour(data) && !isSolid(data)),
  );
  return goalsFor(
    level,
    context,
    pieces.toSorted((a, b) => Number(inPlay.has(b.uid)) - Number(inPlay.has(a.uid))),
  );
}

/** Adds a goal. The score goal of a new level was nobody's choice, so it goes if it is still as it came. */
export function withGoal(settings: Match3Settings, goal: Goal): Match3Settings {
  const kept = deepEqual(settings.goals, defaultSettings.goals) ? [] : settings.goals;
  const id = asPieceGoal(goal)?.piece;
  const isThere = kept.some((other) => deepEqual(other, goal)) || (id !== undefined && hasPieceGoal(settings, id));
  return isThere || kept.length >= MAX_GOALS ? settings : { ...settings, goals: [...kept, goal] };
}

/** Lets the level's matches make a special, or stops them. */
export function withSpecial(settings: Match3Settings, id: string, isMade: boolean): Match3Settings {
  const before = specialsOf(settings);
  if (before.includes(id) === isMade) return settings;
  const after = isMade ? [...before, id] : before.filter((other) => other !== id);
  const isUsual = after.length === usualSpecials.length && usualSpecials.every((usual) => after.includes(usual));
  return withOptional(settings, 'specials', isUsual ? undefined : after);
}

/** Sets an optional field, or leaves it out. */
export function withOptional<Name extends 'specials' | 'dropTable'>(
  settings: Match3Settings,
  name: Name,
  value: Match3Settings[Name],
): Match3Settings {
  const others = Object.entries(settings).filter(([key]) => key !== name);
  return Object.fromEntries(value === undefined ? others : [...others, [name, value]]) as Match3Settings;
}

function paintedOrDropped(level: Match3Level, context: PackContext): string[] {
  const dropped = dropTablesOf(level, context).flatMap(({ data }) => data.drops);
  return [
    ...new Set([...placementsOf(level, context).map(({ placed }) => placed), ...dropped].map(({ piece }) => piece)),
  ];
}

/** "All" where there is an end to the piece, and otherwise an amount. */
function goalsFor(level: Match3Level, context: PackContext, pieces: readonly PieceDefinition[]): Goal[] {
  const endless = dropTablesOf(level, context).flatMap(({ data }) => data.drops.filter(({ total }) => total === null));
  const goalFor = ({ uid: piece, data }: PieceDefinition): Goal => {
    const isMade = data.place === 'collectable' || has(data, 'special') || piece === 'gem';
    if (isMade || endless.some((drop) => drop.piece === piece)) {
      return {
        type: 'piece',
        piece,
        amount: hasTrigger(data, 'exit') || has(data, 'special') ? USUAL_DELIVERIES : USUAL_AMOUNT,
      };
    }
    const type = boardGoalTypes.find((each) => boardGoalPieces[each] === piece);
    return type ? { type } : { type: 'piece', piece, amount: 'all' };
  };
  return pieces.filter(({ uid }) => !hasPieceGoal(level.settings, uid)).map(goalFor);
}
