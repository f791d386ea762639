import type { ScriptMove } from '../../../sandbox/script-types.ts';
import type { Runner, Trail } from './runner.ts';

/** Long work yields after each small step, so that the host can watch the time. */
export type Steps<Result> = Generator<void, Result, void>;

export interface SearchOptions {
  /** Breadth first finds the shortest win. Best first finds any win sooner. */
  order: 'breadth' | 'best';
  /** Asked before each state is expanded. */
  goesOn(search: Search): boolean;
  /** States this many moves from the root are not expanded. */
  depth?: number;
}

/** The states found so far, by number. The root is 0. */
export interface Search {
  /** Each state's JSON. */
  states: string[];
  numbers: Map<string, number>;
  /** The first winning state that was found, or -1. */
  win: number;
  /** How many states had been found by then. */
  statesAtWin: number;
  /** Every state that can be reached has been expanded. */
  isComplete: boolean;
  /** The length of all states' JSON. */
  characters: number;
  /** How many moves were tried. */
  tries: number;
  /** Best first: the state with the lowest estimate, apart from the root, or -1. */
  best: number;
  movesTo(state: number): ScriptMove[];
  /** Marks with 1 the states from which a win is still possible, as far as is known. */
  findWinnable(): Steps<Uint8Array>;
}

export function* search(runner: Runner, root: string, trail: Trail, options: SearchOptions): Steps<Search> {
  const [OPEN, EXPANDED, WON, LOST] = [0, 1, 2, 3];
  const { stringify } = JSON;
  const { order, depth: deepest = Infinity } = options;
  const isBreadth = order === 'breadth';

  const states = [root];
  const numbers = new Map([[root, 0]]);
  const parents = [-1];
  const reachedBy: (ScriptMove | undefined)[] = [undefined];
  const depths = [0];
  const statuses = [OPEN];
  /** Breadth first: pairs of states with a move from the first to the second. */
  const edges: number[] = [];

  const result: Search = {
    states,
    numbers,
    win: -1,
    statesAtWin: 0,
    isComplete: false,
    characters: 0,
    tries: 0,
    best: -1,
    movesTo(state) {
      const moves: ScriptMove[] = [];
      for (let at = state; at > 0; at = parents[at]) moves.push(reachedBy[at] as ScriptMove);
      return moves.reverse();
    },
    *findWinnable() {
      const lastInto = new Int32Array(states.length).fill(-1);
      const earlier = new Int32Array(edges.length);
      for (let edge = 0; edge < edges.length; edge += 2) {
        earlier[edge] = lastInto[edges[edge + 1]];
        lastInto[edges[edge + 1]] = edge;
        if (edge % 256 === 0) yield;
      }
      const hopeful = new Uint8Array(states.length);
      const pending: number[] = [];
      for (let state = 0; state < states.length; state++) {
        if (statuses[state] === OPEN || statuses[state] === WON) hopeful[state] = +Boolean(pending.push(state));
      }
      for (let at = 0; at < pending.length; at++) {
        for (let edge = lastInto[pending[at]]; edge >= 0; edge = earlier[edge]) {
          if (!hopeful[edges[edge]]) hopeful[edges[edge]] = +Boolean(pending.push(edges[edge]));
        }
        if (at % 64 === 0) yield;
      }
      return hopeful;
    },
  };

  // Best first keeps a binary heap of states, with the lowest rank on top and the older of two equal ones.
  const heap: number[] = [];
  const ranks = [0];
  const isBefore = (a: number, b: number): boolean => ranks[a] < ranks[b] || (ranks[a] === ranks[b] && a < b);
  const push = (state: number): void => {
    let at = heap.length;
    for (; at > 0 && isBefore(state, heap[(at - 1) >> 1]); at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1];
    heap[at] = state;
  };
  const pop = (): number => {
    const top = heap[0];
    const last = heap.pop() as number;
    let at = 0;
    for (let child = 1; child < heap.length; child = 2 * at + 1) {
      if (child + 1 < heap.length && isBefore(heap[child + 1], heap[child])) child++;
      if (!isBefore(heap[child], last)) break;
      heap[at] = heap[child];
      at = child;
    }
    if (heap.length > 0) heap[at] = last;
    return top;
  };

  /**
   * How often the rarest value of a state has been seen in its place. Rare states are more likely to lead somewhere
   * new.
   */
  const seen: Map<string, number>[] = [];
  const familiarity = (json: string): number => {
    const values = json.split(',');
    let least = Infinity;
    for (let place = 0; place < values.length; place++) {
      const counts = (seen[place] ??= new Map<string, number>());
      const count = counts.get(values[place]) ?? 0;
      counts.set(values[place], count + 1);
      if (count < least) least = count;
    }
    return least;
  };

  let current = 0;
  let lowestEstimate = Infinity;
  const outer = trail.moves;
  trail.moves = () => [...outer(), ...result.movesTo(current)];

  const add = (json: string, next: unknown, move: ScriptMove): number => {
    const state = states.push(json) - 1;
    numbers.set(json, state);
    parents.push(current);
    reachedBy.push(move);
    depths.push(depths[current] + 1);
    result.characters += json.length;
    const outcome = runner.outcome(next);
    statuses.push(outcome === null ? OPEN : outcome === 'won' ? WON : LOST);
    if (outcome === 'won' && result.win < 0) [result.win, result.statesAtWin] = [state, states.length];
    if (isBreadth) return state;

    const estimate = outcome ? Infinity : runner.estimate(next);
    if (estimate < lowestEstimate) [result.best, lowestEstimate] = [state, estimate];
    ranks.push(outcome || runner.hasEstimate ? estimate : familiarity(json));
    if (!outcome) push(state);
    return state;
  };

  for (;;) {
    if (depths[current] >= deepest || !options.goesOn(result)) break;
    const state = runner.read(states[current]);
    const moves = runner.moves(state);
    result.tries += moves.length;
    for (let index = 0; index < moves.length; index++) {
      const next = runner.play(state, (trail.trying = moves[index]));
      if (next === null) continue;
      const json = stringify(next);
      const reached = numbers.get(json) ?? add(json, next, moves[index]);
      if (isBreadth) edges.push(current, reached);
    }
    trail.trying = undefined;
    statuses[current] = EXPANDED;
    yield;

    const following = isBreadth ? statuses.indexOf(OPEN, current + 1) : heap.length > 0 ? pop() : -1;
    result.isComplete = following < 0;
    if (result.isComplete) break;
    current = following;
  }
  trail.moves = outer;
  return result;
}
