import { spriteTile } from '../../../draw/scene.ts';
import { msg, type Localizable } from '../../../messages.ts';
import type { Basis, Brief } from '../../generation.ts';
import { introducedAt } from '../../pacing.ts';
import { rangeOf, type PieceUse, type Range, type RecipeFields, type RecipeOption } from '../../recipe.ts';
import { setupOf, type XiangqiSettings } from '../level.ts';
import {
  ADVISOR,
  BLACK,
  CANNON,
  CHARIOT,
  ELEPHANT,
  HORSE,
  pieceName,
  pieceOf,
  RED,
  ROLE_FACTS,
  ROLES,
  roleOf,
  SOLDIER,
  type Role,
  type Side,
} from '../pieces.ts';
import { pieceArt, styleOf } from '../scene.ts';
import { asRedToMove, attackersOf } from './position.ts';

export interface XiangqiRecipe {
  mateIn: Range;
  key: 'check' | 'quiet' | 'either';
  side: 'red' | 'black' | 'either';
  attackers: readonly PieceUse[];
  attackerCount: Range;
  defenders: readonly PieceUse[];
  bystanders: boolean;
}

export type XiangqiBrief = Brief<XiangqiSettings, XiangqiRecipe>;

/** The proof that there is one key tries every move, which costs too much beyond this. */
const LONGEST_MATE = 7;
const MOST_ATTACKERS = 6;
const ATTACKING: readonly Role[] = [CHARIOT, HORSE, CANNON, SOLDIER];
const DEFENDING: readonly Role[] = [ADVISOR, ELEPHANT, ...ATTACKING];

export function xiangqiFields({ settings }: Basis<XiangqiSettings>): RecipeFields<XiangqiRecipe> {
  const optionsOf = (side: Side, roles: readonly Role[]): RecipeOption[] =>
    roles.map((role) => {
      const piece = pieceOf(side, role);
      return { id: ROLE_FACTS[role].id, label: pieceName(piece), icon: spriteTile(pieceArt(piece, styleOf(settings))) };
    });
  return {
    mateIn: {
      type: 'range',
      label: msg('Mate in // the length of a problem'),
      min: 1,
      max: LONGEST_MATE,
      initial: [1, LONGEST_MATE],
    },
    key: {
      type: 'choice',
      label: msg('Key move'),
      hint: msg('A quiet key gives no check and takes nothing, so it is harder to find.'),
      options: [
        { id: 'either', label: msg('As the target needs') },
        { id: 'check', label: msg('A check') },
        { id: 'quiet', label: msg('A quiet move') },
      ],
      initial: 'either',
    },
    side: {
      type: 'choice',
      label: msg('To move'),
      options: [
        { id: 'red', label: msg('Red // the side') },
        { id: 'black', label: msg('Black') },
        { id: 'either', label: msg('Red or Black') },
      ],
      initial: 'red',
    },
    attackerCount: { type: 'range', label: msg('Attacker count'), min: 1, max: MOST_ATTACKERS, initial: [1, 5] },
    attackers: {
      type: 'pieces',
      label: msg('Attackers'),
      hint: msg('The mate needs every attacker on the board.'),
      options: optionsOf(RED, ATTACKING),
      initial: usesOf(ATTACKING),
    },
    defenders: {
      type: 'pieces',
      label: msg('Defenders'),
      options: optionsOf(BLACK, DEFENDING),
      initial: usesOf(DEFENDING),
    },
    bystanders: {
      type: 'toggle',
      label: msg('As in a real game'),
      hint: msg(
        'Adds guards and soldiers at home, and a counterattack. Without it, only what the mate needs is there.',
      ),
      initial: true,
    },
  };
}

export function xiangqiRecipeLike({ models }: Basis<XiangqiSettings>): Partial<XiangqiRecipe> {
  const positions = models.map((model) => asRedToMove(setupOf(model)));
  const attackers = positions.map((pieces) => attackersOf(pieces).map((point) => roleOf(pieces[point])));
  const lengths = models.filter(({ settings }) => settings.goal === 'mate').map(({ settings }) => settings.goalMoves);
  const [side, ...otherSides] = new Set(models.map(({ settings }) => settings.sideToMove));
  const has = (piece: number): boolean => positions.some((pieces) => pieces.includes(piece));
  return {
    ...(lengths.length > 0 && { mateIn: rangeOf(lengths) }),
    side: otherSides.length > 0 ? 'either' : side,
    attackers: usesOf(ATTACKING.filter((role) => attackers.flat().includes(role))),
    // Some of the models' attackers may be idle.
    attackerCount: [
      Math.min(2, ...attackers.map(({ length }) => length)),
      Math.max(...attackers.map(({ length }) => length)),
    ],
    defenders: usesOf(DEFENDING.filter((role) => has(pieceOf(BLACK, role)))),
    bystanders: has(pieceOf(RED, ADVISOR)) || has(pieceOf(RED, ELEPHANT)),
  };
}

export function refuseXiangqi({ attackers, key, mateIn }: XiangqiRecipe): Localizable | undefined {
  if (introducedAt(attackers, 0).known.length === 0) return msg('Choose an attacker that the first level may use.');
  if (key === 'quiet' && mateIn[1] === 1)
    return msg('A mate in 1 is a check. Allow longer mates, or another key move.');
  return undefined;
}

export function rolesOf(ids: readonly string[]): Role[] {
  return ROLES.filter((role) => ids.includes(ROLE_FACTS[role].id));
}

function usesOf(roles: readonly Role[]): PieceUse[] {
  return roles.map((role) => ({ id: ROLE_FACTS[role].id }));
}
