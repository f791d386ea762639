import type { Localizable } from '../../messages.ts';
import type { PackContext } from '../../pack/context.ts';
import type { Level } from '../../pack/model.ts';
import type { PieceInLevel } from '../../puzzles/listing.ts';
import { identityOf, kindOf } from '../../puzzles/registry.ts';

/** Where players meet one piece. It is plain data. */
export interface PieceUse extends PieceInLevel {
  game: string;
  gameLabel: Localizable;
  /** The numbers of the levels that have it, rising. */
  positions: number[];
}

/** For a run of a pack's levels, of which the first has this number. Pieces come in the order in which they appear. */
export function pieceUses({
  levels,
  context,
  first,
}: {
  levels: readonly Level[];
  context: PackContext;
  first: number;
}): PieceUse[] {
  return joinUses(
    levels.flatMap((level, index) => {
      const { name: game, label: gameLabel } = identityOf(level, context);
      const pieces = kindOf(level).listing?.pieces?.(level, context) ?? [];
      return pieces.map((piece) => ({ ...piece, game, gameLabel, positions: [first + index] }));
    }),
  );
}

/** Puts together what was found in runs that follow each other. */
export function joinUses(uses: readonly PieceUse[]): PieceUse[] {
  const joined = new Map<string, PieceUse>();
  for (const use of uses) {
    const key = JSON.stringify([use.game, use.id]);
    if (!joined.get(key)?.positions.push(...use.positions)) joined.set(key, { ...use, positions: [...use.positions] });
  }
  return [...joined.values()];
}

/** The most levels in a row without the piece, between two that have it. */
export function longestGap({ positions }: PieceUse): number {
  return positions.reduce((most, position, at) => Math.max(most, position - (positions[at - 1] ?? position) - 1), 0);
}

/** The stretches of levels in a row that have it. */
export function stretchesOf({ positions }: PieceUse): [first: number, last: number][] {
  const stretches: [number, number][] = [];
  for (const position of positions) {
    const latest = stretches.at(-1);
    if (latest?.[1] === position - 1) latest[1] = position;
    else stretches.push([position, position]);
  }
  return stretches;
}
