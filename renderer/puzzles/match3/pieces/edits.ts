import { deepEqual } from 'fast-equals';
import type { Definition } from '../../../../shared/pack/model.ts';
import { dropTableType, type DropTableDefinition } from '../../../../shared/puzzles/match3/definitions/drop-table.ts';
import { piecesNamedBy, type Effect } from '../../../../shared/puzzles/match3/definitions/effects.ts';
import { paletteType, type PalettePart } from '../../../../shared/puzzles/match3/definitions/palette.ts';
import { pieceType, type PieceDefinition } from '../../../../shared/puzzles/match3/definitions/piece.ts';

type Definitions = readonly Definition[];

export function isPiece(definition: Definition): definition is PieceDefinition {
  return definition.type === pieceType.type;
}

export function isDropTable(definition: Definition): definition is DropTableDefinition {
  return definition.type === dropTableType.type;
}

/** Adds a definition under a free name. One that is there already stays as it is. */
export function withAdded(definitions: Definitions, added: Definition): Definitions {
  if (definitions.some(({ uid }) => uid === added.uid)) return definitions;
  const names = new Set(definitions.map(({ name }) => name));
  let { name } = added;
  for (let number = 2; names.has(name); number++) name = `${added.name} ${number}`;
  return [...definitions, { ...added, name }];
}

/** Also takes out the effects, pairs and drops that name it. */
export function withoutDefinition(definitions: Definitions, uid: string): Definitions {
  const others = (ids: readonly string[]): string[] => ids.filter((id) => id !== uid);
  const keptEffects = (effects: readonly Effect[]): Effect[] =>
    effects.flatMap((effect) => {
      const named = piecesNamedBy(effect);
      if (!named.includes(uid)) return effect;
      return effect.type === 'convert' && others(named).length > 0 ? { ...effect, pieces: others(named) } : [];
    });
  const forget = (definition: Definition): Definition => {
    if (isDropTable(definition))
      return { ...definition, data: { drops: definition.data.drops.filter(({ piece }) => piece !== uid) } };
    if (!isPiece(definition)) return definition;
    const { data } = definition;
    const triggers = data.triggers.map((trigger) => ({ ...trigger, effects: keptEffects(trigger.effects) }));
    const pairs = data.special?.pairs
      .map((pair) => ({ ...pair, with: others(pair.with), effects: keptEffects(pair.effects) }))
      .filter((pair) => pair.with.length > 0);
    return { ...definition, data: { ...data, triggers, special: data.special && { ...data.special, pairs } } };
  };
  return definitions.filter((definition) => definition.uid !== uid).map(forget);
}

/** Makes the changes from `start` to `draft` on `current`, which an import may have changed in the meantime. */
export function withDraftChanges(current: Definitions, start: Definitions, draft: Definitions): Definitions {
  const byUid = (definitions: Definitions): Map<string, Definition> =>
    new Map(definitions.map((one) => [one.uid, one]));
  const [result, before, after] = [current, start, draft].map(byUid);
  for (const uid of before.keys()) if (!after.has(uid)) result.delete(uid);
  for (const [uid, definition] of after) if (!deepEqual(definition, before.get(uid))) result.set(uid, definition);
  return [...result.values()];
}

/** Sets the built-in brushes that the palette shows. */
export function withParts(definitions: Definitions, parts: PalettePart[]): Definitions {
  const { type } = paletteType;
  return [...definitions.filter((other) => other.type !== type), { uid: type, type, name: type, data: { parts } }];
}
