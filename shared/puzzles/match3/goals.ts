import { deepEqual } from 'fast-equals';
import type { PackContext } from '../../pack/context.ts';
import { usualSpecials } from './definitions/built-in.ts';
import { allPieces, effectsOf, findPiece } from './definitions/lookup.ts';
import type { PieceData, PieceDefinition } from './definitions/piece.ts';
import { canBeHit, fullHits, has, hasTrigger } from './definitions/traits.ts';
import { dropTablesOf, piecesInPlay, placementsOf } from './placed.ts';
import {
  asPieceGoal,
  boardGoalPieces,
  boardGoalTypes,
  defaultSettings,
  MAX_AMOUNT,
  MAX_GOALS,
  specialsOf,
  type Goal,
  type Match3Level,
  type Match3Settings,
} from './settings.ts';

const USUAL_AMOUNT = 10;
const USUAL_DELIVERIES = 3;
/** Near what bots score in 20 moves: any win, half of the wins, and the best ones. */
const STARS_WITHOUT_SCORE_GOAL = [500, 8000, 12_000] as const;

function hasPieceGoal({ goals }: Match3Settings, id: string): boolean {
  return goals.some((goal) => asPieceGoal(goal)?.piece === id);
}

/** Whether a goal is about pieces on cells, as opposed to points, colours or collectables. */
export function hasCellGoal({ goals }: Match3Settings, context: PackContext): boolean {
  return goals.some((goal) => {
    const piece = findPiece(asPieceGoal(goal)?.piece ?? '', context);
    return piece !== undefined && piece.data.place !== 'collectable';
  });
}

/** The goals that the level lacks for its painted pieces: to break them, deliver them, or collect what they give. */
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

/** A goal for each countable piece that has none yet. Pieces that are in the level come first. */
export function possibleGoals(level: Match3Level, context: PackContext): Goal[] {
  const inPlay = piecesInPlay(level, context);
  const pieces = allPieces(context).filter(({ data }) => canLeave(data) || isOnlyCounted(data));
  return goalsFor(
    level,
    context,
    pieces.toSorted((a, b) => Number(inPlay.has(b.uid)) - Number(inPlay.has(a.uid))),
  );
}

/** Adds a goal. The default score goal of a new level is removed if the designer has not changed it. */
export function withGoal(settings: Match3Settings, goal: Goal): Match3Settings {
  const kept = deepEqual(settings.goals, defaultSettings.goals) ? [] : settings.goals;
  const id = asPieceGoal(goal)?.piece;
  const isThere = kept.some((other) => deepEqual(other, goal)) || (id !== undefined && hasPieceGoal(settings, id));
  return isThere || kept.length >= MAX_GOALS ? settings : withGoals(settings, [...kept, goal]);
}

/** Replaces the goals. Until the designer sets the stars, they follow the goals, so that a win earns one. */
export function withGoals(settings: Match3Settings, goals: Goal[]): Match3Settings {
  const follows = [usualStars(settings.goals), defaultSettings.stars].some((stars) => deepEqual(settings.stars, stars));
  return { ...settings, goals, stars: follows ? usualStars(goals) : settings.stars };
}

function usualStars(goals: readonly Goal[]): Match3Settings['stars'] {
  const needed = goals.find((goal) => goal.type === 'score')?.amount;
  if (needed === undefined) return [...STARS_WITHOUT_SCORE_GOAL];
  const times = (factor: number): number => Math.min(MAX_AMOUNT, Math.round(needed * factor));
  return [needed, times(1.2), times(1.4)];
}

/** Lets the level's matches make a special, or stops them. It is put first, so that a copy is made before its original. */
export function withSpecial(settings: Match3Settings, id: string, isMade: boolean): Match3Settings {
  const before = specialsOf(settings);
  if (before.includes(id) === isMade) return settings;
  const after = isMade ? [id, ...before] : before.filter((other) => other !== id);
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

/** It can be destroyed or delivered, or it turns into something else. */
function canLeave(data: PieceData): boolean {
  const changes = effectsOf(data).some(({ type }) => type === 'become');
  return fullHits(data) > 0 || has(data, 'special') || hasTrigger(data, 'exit') || changes;
}

/** It is only given by other pieces, or it counts hits and never breaks. So a goal cannot ask for "all" of it. */
function isOnlyCounted(data: PieceData): boolean {
  return data.place === 'collectable' || (data.countsHits && canBeHit(data) && !canLeave(data));
}

function paintedOrDropped(level: Match3Level, context: PackContext): string[] {
  const dropped = dropTablesOf(level, context).flatMap(({ data }) => data.drops);
  return [
    ...new Set([...placementsOf(level, context).map(({ placed }) => placed), ...dropped].map(({ piece }) => piece)),
  ];
}

/** Uses "all" if the supply of the piece is limited, and otherwise an amount. */
function goalsFor(level: Match3Level, context: PackContext, pieces: readonly PieceDefinition[]): Goal[] {
  const endless = dropTablesOf(level, context).flatMap(({ data }) => data.drops.filter(({ total }) => total === null));
  const goalFor = ({ uid: piece, data }: PieceDefinition): Goal => {
    const isMade = isOnlyCounted(data) || has(data, 'special') || piece === 'gem';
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
