import { memoize } from '../../../memoize.ts';
import type { Localizable } from '../../../messages.ts';
import { definitionsOf, type PackContext } from '../../../pack/context.ts';
import { builtInNames, builtInPieces } from './built-in.ts';
import { dropTableType, type DropTableDefinition } from './drop-table.ts';
import { piecesNamedBy, type Effect } from './effects.ts';
import { isBuiltIn } from './ids.ts';
import { pieceType, type PieceData, type PieceDefinition } from './piece.ts';
import { has } from './traits.ts';

const piecesById = memoize((definitions: PackContext['definitions']) => {
  const own = definitionsOf({ tilesets: [], definitions }, pieceType).filter(({ uid }) => !isBuiltIn(uid));
  return new Map([...builtInPieces, ...own].map((definition) => [definition.uid, definition]));
});

/** The built-in pieces, and then the pack's. */
export function allPieces({ definitions }: PackContext): PieceDefinition[] {
  return [...piecesById(definitions).values()];
}

export function findPiece(id: string, { definitions }: PackContext): PieceDefinition | undefined {
  return piecesById(definitions).get(id);
}

export function findDropTable(uid: string, context: PackContext): DropTableDefinition | undefined {
  return definitionsOf(context, dropTableType).find((table) => table.uid === uid);
}

export function nameOf({ uid, name }: PieceDefinition): Localizable {
  return isBuiltIn(uid) ? builtInNames[uid] : name;
}

/** Without a type of its own, its name is written as the built-in types are: "Piggy bank" is `piggy-bank`. */
export function exportIdOf({ name, data }: Pick<PieceDefinition, 'name' | 'data'>): string {
  return (
    data.exportId ||
    (name
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join('-') ??
      name)
  );
}

/** Those of its triggers and of its pairs. */
export function effectsOf(data: PieceData): Effect[] {
  const pairs = has(data, 'special') ? (data.special?.pairs ?? []) : [];
  return [...data.triggers, ...pairs].flatMap(({ effects }) => effects);
}

/** These ids, and those of all the pieces that their effects can bring into a game. */
export function withDerivedPieces(ids: Iterable<string>, context: PackContext): Set<string> {
  const found = new Set(ids);
  for (const id of found) {
    const definition = findPiece(id, context);
    for (const named of definition ? effectsOf(definition.data).flatMap(piecesNamedBy) : []) found.add(named);
  }
  return found;
}
