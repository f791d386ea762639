import { memoize } from '../../../memoize.ts';
import type { Localizable } from '../../../messages.ts';
import { contextOf, definitionsOf, type PackContext } from '../../../pack/context.ts';
import { dropTableType, type DropTableDefinition } from '../definitions/drop-table.ts';
import { allPieces, effectsOf, findPiece, nameOf } from '../definitions/lookup.ts';
import type { PieceData, PieceDefinition } from '../definitions/piece.ts';
import { canBeHit, fullHits, has, hasBehaviour, hasTrigger, isGemLike } from '../definitions/traits.ts';

/**
 * The part that a piece plays in a design. It follows from the definition, so a piece that the designer made up is laid
 * out as the built-in piece that it is most like.
 */
export type Role =
  /** Like jelly, a crate, a spreader and a lock. These come in groups. */
  | ('carpet' | 'block' | 'growth' | 'cover')
  /** Like an ingredient, a mailbox, a stone, a timed bomb and a special. These stand alone. */
  | ('cargo' | 'source' | 'rock' | 'token' | 'special')
  | 'fence';

export interface PieceElement {
  id: string;
  label: Localizable;
  role: Role;
  piece: PieceDefinition;
}

export interface TableElement {
  id: string;
  label: Localizable;
  role: 'drops';
  table: DropTableDefinition;
  /** Whether some of what it drops must reach an exit. */
  delivers: boolean;
}

/** Something that a recipe can put on a board. */
export type Element = PieceElement | TableElement;

export function elementsOf(context: PackContext): readonly Element[] {
  return elementsIn(contextOf(context));
}

const elementsIn = memoize((context: PackContext): Element[] => {
  const pieces = allPieces(context).flatMap((piece) => {
    const role = piece.uid === 'gem' ? undefined : roleOf(piece.data);
    return role ? { id: piece.uid, label: nameOf(piece), role, piece } : [];
  });
  const tables = definitionsOf(context, dropTableType).map((table): TableElement => {
    const dropped = table.data.drops.flatMap(({ piece }) => findPiece(piece, context) ?? []);
    const delivers = dropped.some(({ data }) => hasTrigger(data, 'exit'));
    return { id: table.uid, label: table.name, role: 'drops', table, delivers };
  });
  return [...pieces, ...tables];
});

function roleOf(data: PieceData): Role | undefined {
  const does = (...types: string[]): boolean => effectsOf(data).some(({ type }) => types.includes(type));
  if (data.place === 'collectable' || !hasBehaviour(data)) return undefined;
  if (data.place === 'side') return 'fence';
  if (has(data, 'special')) return 'special';
  if (data.place === 'cell' && hasTrigger(data, 'exit')) return 'cargo';
  if (fullHits(data) === 0) return canBeHit(data) && (does('give') || data.countsHits) ? 'source' : 'rock';
  if (does('spread', 'spawn')) return 'growth';
  if (isGemLike(data) || hasTrigger(data, 'countdown')) return 'token';
  return data.place === 'under' ? 'carpet' : data.place === 'over' ? 'cover' : 'block';
}

/** Whether a level can be about it. */
export function canBeGoal(element: Element): boolean {
  if (element.role === 'drops' || element.role === 'cargo' || element.role === 'source') return true;
  return element.role !== 'special' && fullHits(element.piece.data) > 0 && element.piece.data.points !== 'gem';
}

/** It blocks nothing, so without its goal it would do nothing. */
export function needsGoal(element: Element): boolean {
  if (element.role === 'drops') return element.delivers;
  return (
    ['cargo', 'source'].includes(element.role) || (element.piece.data.place === 'under' && element.role !== 'rock')
  );
}
