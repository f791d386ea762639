import { CANNON, CHARIOT, HORSE, SOLDIER, type Side } from '../pieces.ts';
import { ARMY_SIZE, type Board } from './board.ts';
import { FORWARD, ROLE_BITS } from './squares.ts';

/** By role. The attacker's advisors and elephants count for little, as they cannot help him mate. */
const ATTACKING = Int16Array.of(0, 0, 60, 60, 450, 950, 450, 220);
const DEFENDING = Int16Array.of(0, 0, 200, 170, 450, 950, 450, 170);

/** How near the attacker looks to a mate: his lead in pieces, and how close each side's are to the other's general. */
export function pressure({ armies, squares }: Board, attacker: Side): number {
  const own = attacker * ARMY_SIZE;
  const other = ARMY_SIZE - own;
  let score = 0;
  for (let slot = 1; slot < ARMY_SIZE; slot++) {
    const square = armies[own + slot];
    if (square !== 0) {
      const role = squares[square] & ROLE_BITS;
      score += ATTACKING[role] - remoteness(role, square, armies[other], FORWARD[attacker]);
    }
    const enemy = armies[other + slot];
    if (enemy !== 0) {
      const role = squares[enemy] & ROLE_BITS;
      score -= DEFENDING[role] - (remoteness(role, enemy, armies[own], -FORWARD[attacker]) >> 1);
    }
  }
  return score;
}

/** What a piece loses by standing far from the enemy general. */
function remoteness(role: number, square: number, general: number, forward: number): number {
  const files = Math.abs((square & 15) - (general & 15));
  const ranks = Math.abs((square >> 4) - (general >> 4));
  switch (role) {
    case SOLDIER:
      // One that has passed the general cannot come back.
      return 18 * (files + ranks) + (ranks > 0 && general > square !== forward > 0 ? 50 : 0);
    case HORSE:
      return 14 * Math.max(3, files + ranks);
    case CHARIOT:
    case CANNON:
      return 8 * Math.min(files, ranks, 3);
    default:
      return 0;
  }
}
