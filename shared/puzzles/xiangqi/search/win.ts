/** The longest win that is looked for. The draw after 60 moves without a capture cannot cut one short. */
export const MAX_WIN_MOVES = 50;

/** The attacker's move in a won position, and how many of his moves the win then takes at most, this one included. */
export interface Answer {
  move: number;
  moves: number;
}

/** One move of the attacker in a solution. A solution is a list of these, and the first is its key. */
export interface Step<Move> {
  move: Move;
  /** The attacker's moves from this one to the end, against the longest defence. */
  moves: number;
  /** The longest first. `answer` is the place of a step in the list, which several defences may share. */
  defences: { move: Move; answer: number }[];
  /** Only the longest defence is listed, because the solution had grown too large. */
  abridged?: true;
}
