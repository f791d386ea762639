import { msg, type Localizable } from '../../messages.ts';
import type { PackContext } from '../../pack/context.ts';
import { piecesNamedBy } from './definitions/effects.ts';
import { allPieces, effectsOf, exportIdOf, findPiece, nameOf } from './definitions/lookup.ts';
import type { PieceDefinition } from './definitions/piece.ts';
import { canBeHit, fullHits, has, hasBehaviour, hasTrigger, isGemLike } from './definitions/traits.ts';
import { isUsablePattern } from './engine/patterns.ts';

/** Warnings about what the designer probably did not mean. The definition is still allowed. */
export function adviceFor(definition: PieceDefinition, context: PackContext): Localizable[] {
  const { uid, data } = definition;
  const isSpecial = has(data, 'special');
  const twin = allPieces(context).find((other) => other.uid !== uid && exportIdOf(other) === exportIdOf(definition));
  const isMissing = (id: string): boolean => id !== uid && !findPiece(id, context);
  const advice: [boolean, Localizable][] = [
    [
      data.place !== 'collectable' && !hasBehaviour(data),
      msg('It has no behaviour. It is painted and exported, and games are played without it.'),
    ],
    [
      neverLeavesMatch(definition, context),
      msg('It stays in a match after the match is cleared, so such a turn would never end.'),
    ],
    [
      !canBeHit(data) && hasTrigger(data, 'hit') && !isSpecial,
      msg('Nothing hits it, so its “when hit” trigger never fires.'),
    ],
    [
      fullHits(data) === 0 && hasTrigger(data, 'destroyed') && !isSpecial,
      msg('Nothing destroys it, so its “when destroyed” trigger never fires.'),
    ],
    [
      hasTrigger(data, 'exit') && !has(data, 'falls') && !has(data, 'swaps'),
      msg('It neither falls nor swaps, so only a conveyor can bring it to an exit.'),
    ],
    [
      data.hitBy.color === 'each' && data.hitBy.colors.length === 0,
      msg('No colours are chosen, so a match of any colour hits it.'),
    ],
    [
      data.hitBy.match && data.place === 'cell' && !isGemLike(data),
      msg('It cannot be part of a match, so only a match beside it could hit it.'),
    ],
    [
      isSpecial && !data.special?.patterns.every(isUsablePattern),
      msg('A pattern needs three cells or more, joined by their sides. Others are not used.'),
    ],
    [
      effectsOf(data).flatMap(piecesNamedBy).some(isMissing),
      msg('An effect names a piece that the pack does not have.'),
    ],
    [twin !== undefined, msg('Exports would give it the same type as “{other}”.', { other: twin ? nameOf(twin) : '' })],
  ];
  return advice.filter(([applies]) => applies).map(([, message]) => message);
}

/** Whether matching this piece always leaves a gem of the same colour on its cell, so that it would match for ever. */
export function neverLeavesMatch(first: PieceDefinition, context: PackContext): boolean {
  const seen = new Set<string>();
  for (let piece: PieceDefinition | undefined = first; piece;) {
    const { uid, data }: PieceDefinition = piece;
    const effects = data.triggers
      .filter(({ when }) => when === 'hit' || when === 'destroyed')
      .flatMap((trigger) => trigger.effects);
    const next = effects.find((effect) => effect.type === 'become');
    const shields = data.place === 'over' && data.matches && data.hitBy.match;
    if (!isGemLike(data) && !shields) return false;
    if (seen.has(uid) || !data.hitBy.match) return true;
    if (!next) return data.hits === 0 && !effects.some(({ type }) => type === 'recolor' || type === 'lose');
    seen.add(uid);
    piece = next.piece === first.uid ? first : findPiece(next.piece ?? '', context);
  }
  return false;
}
