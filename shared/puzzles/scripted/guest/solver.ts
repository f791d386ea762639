import type { PlacedPiece, ScriptMove } from '../../../sandbox/script-types.ts';
import type { LevelData, Runner, Trail } from './runner.ts';
import type { search, Search, Steps } from './search.ts';

/** In states, except for `work`. Each part of the search stops at whichever of its limits comes first. */
export interface Budget {
  breadth: number;
  best: number;
  /** After a win, breadth first goes on until it has this many, to find dead ends. */
  survey: number;
  /** For finding the pieces that no solution needs. */
  spare: number;
  /** Of each part, as `Sandbox.work` counts it. It bounds a script whose states are slow to make. */
  work: number;
}

export interface Solved {
  /** `chance` means that the script drew a random number, so that a search proves nothing. */
  finding: 'shortest' | 'win' | 'impossible' | 'undecided' | 'chance';
  moves: ScriptMove[] | null;
  /** How many states were looked at until the finding. */
  states: number;
}

export interface Survey {
  /** Of the states that breadth first found. */
  deadEnds: { states: number; of: number; isExact: boolean } | null;
  /** For each move of the solution: how many moves were legal, and how many of them lose for certain. */
  steps: { choices: number; traps: number }[];
  /** Where those losing moves put a piece. */
  trapCells: [x: number, y: number][];
}

/** For a level that cannot be won: the cells that the moving pieces can be on. */
export interface Reach {
  /** While the game goes on. */
  reached: [x: number, y: number][];
  /** Only in games that are lost. */
  fatal: [x: number, y: number][];
}

export interface SolverTools {
  search: typeof search;
  trail: Trail;
  work(): number;
  /** Null for a level that the script's checks refuse. */
  runnerFor(level: LevelData): Runner | null;
}

export interface Solver {
  solve(runner: Runner, root: string): Steps<Solved>;
  /** For the level that was solved last. */
  survey(runner: Runner, root: string, moves: ScriptMove[]): Steps<Survey>;
  /** For the level that was last proved impossible. Undefined if it has too many states to look at again. */
  reach(runner: Runner): Steps<Reach | undefined>;
  /** The `candidates` that can be removed: without one, `moves` still win and no shorter win appears. */
  findSpare(
    level: LevelData,
    candidates: number[],
    moves: ScriptMove[],
  ): Steps<{ spare: PlacedPiece[]; isExact: boolean }>;
}

export function createSolver(tools: SolverTools, budget: Budget): Solver {
  const { trail } = tools;
  /** Large states would fill the memory before they pass the budget. */
  const MOST_CHARACTERS = 100_000_000;
  let graph: Search | undefined;
  /** A search that tried every state and found no win. */
  let exhausted: Search | undefined;
  const placeOf = ({ piece, x, y }: PlacedPiece): string => `${x} ${y} ${piece}`;

  function* solve(runner: Runner, root: string): Steps<Solved> {
    const opening = runner.outcome(runner.read(root));
    if (opening)
      return {
        finding: opening === 'won' ? 'shortest' : 'impossible',
        moves: opening === 'won' ? [] : null,
        states: 1,
      };

    const { dice } = runner;
    const { draws } = dice;
    let states = 0;
    for (const order of ['breadth', 'best'] as const) {
      const lastWork = tools.work() + budget.work;
      const found = yield* tools.search(runner, root, trail, {
        order,
        goesOn: ({ states: { length }, win, characters }) =>
          length < (win < 0 ? budget[order] : order === 'breadth' ? budget.survey : 0) &&
          dice.draws === draws &&
          characters < MOST_CHARACTERS &&
          tools.work() < lastWork,
      });
      if (dice.draws !== draws) return { finding: 'chance', moves: null, states };
      if (found.win >= 0) {
        if (order === 'breadth') graph = found;
        return {
          finding: graph ? 'shortest' : 'win',
          moves: found.movesTo(found.win),
          states: states + found.statesAtWin,
        };
      }
      if (found.isComplete) {
        exhausted = found;
        return { finding: 'impossible', moves: null, states: found.states.length };
      }
      states += found.states.length;
      // Frees memory for the next search.
      found.numbers.clear();
      found.states.length = 0;
    }
    return { finding: 'undecided', moves: null, states };
  }

  function* survey(runner: Runner, root: string, moves: ScriptMove[]): Steps<Survey> {
    const hopeful = graph && (yield* graph.findWinnable());
    const isDead = (state: unknown): boolean => {
      const number = graph?.numbers.get(JSON.stringify(state));
      return hopeful && number !== undefined ? !hopeful[number] : runner.outcome(state) === 'lost';
    };

    const steps: Survey['steps'] = [];
    const cells = new Map<string, [number, number]>();
    let state = runner.read(root);
    trail.moves = () => moves.slice(0, steps.length);
    for (const move of moves) {
      const step = { choices: 0, traps: 0 };
      for (const other of runner.moves(state)) {
        const next = runner.play(state, (trail.trying = other));
        if (next === null) continue;
        step.choices++;
        if (!isDead(next)) continue;
        step.traps++;
        const before = new Set(runner.view(state).map(placeOf));
        const moved = runner.view(next).filter((piece) => !before.has(placeOf(piece)));
        // The player's piece is drawn last. What matters is the piece that it pushed.
        const [x, y] = typeof other === 'string' ? [moved[0]?.x, moved[0]?.y] : other.slice(-2);
        if (x !== undefined) cells.set(`${x} ${y}`, [x, y]);
      }
      state = runner.read(JSON.stringify(runner.play(state, (trail.trying = move))));
      trail.trying = undefined;
      steps.push(step);
      yield;
    }
    const dead = hopeful && hopeful.length - hopeful.reduce((sum, flag) => sum + flag, 0);
    const deadEnds = graph ? { states: dead ?? 0, of: graph.states.length, isExact: graph.isComplete } : null;
    graph = undefined;
    return { deadEnds, steps, trapCells: [...cells.values()] };
  }

  function* reach(runner: Runner): Steps<Reach | undefined> {
    const found = exhausted;
    if (!found || found.states.length > budget.survey) return undefined;
    const lastWork = tools.work() + budget.work;
    const opening = runner.view(runner.read(found.states[0]));
    const atStart = new Set(opening.map(placeOf));
    const movers = new Set<string>();
    const cells = new Map<string, { cell: [number, number]; isFatal: boolean }>();
    for (let number = 1; number < found.states.length; number++) {
      if (tools.work() >= lastWork) return undefined;
      trail.moves = () => found.movesTo(number);
      const state = runner.read(found.states[number]);
      const isFatal = runner.outcome(state) === 'lost';
      for (const { piece, x, y } of runner.view(state).filter((shown) => !atStart.has(placeOf(shown)))) {
        movers.add(piece);
        if (!isFatal || !cells.has(`${x} ${y}`)) cells.set(`${x} ${y}`, { cell: [x, y], isFatal });
      }
      yield;
    }
    // The cell that a piece starts from is safe for it.
    for (const { x, y } of opening.filter(({ piece }) => movers.has(piece)))
      cells.set(`${x} ${y}`, { cell: [x, y], isFatal: false });
    const where = (wanted: boolean): Reach['fatal'] =>
      [...cells.values()].filter(({ isFatal }) => isFatal === wanted).map(({ cell }) => cell);
    return { reached: where(false), fatal: where(true) };
  }

  function* findSpare(level: LevelData, candidates: number[], moves: ScriptMove[]): ReturnType<Solver['findSpare']> {
    const lastWork = tools.work() + budget.work;
    let left = budget.spare;

    /** Undefined if the budget runs out. */
    function* isSpare(index: number): Steps<boolean | undefined> {
      const runner = tools.runnerFor({ ...level, pieces: level.pieces.filter((_, other) => other !== index) });
      if (!runner) return false;
      const root = JSON.stringify(runner.start(0));
      let state = runner.read(root);
      for (const move of moves) {
        const next = runner.outcome(state) ? null : runner.play(state, move);
        if (next === null) return false;
        state = runner.read(JSON.stringify(next));
        left--;
        yield;
      }
      if (runner.outcome(state) !== 'won') return false;

      const hasRoom = (found: Search): boolean => found.states.length < left && tools.work() < lastWork;
      const shortcut = yield* tools.search(runner, root, trail, {
        order: 'breadth',
        depth: moves.length - 1,
        goesOn: (found) => found.win < 0 && hasRoom(found),
      });
      const isDecided = shortcut.win >= 0 || hasRoom(shortcut);
      left -= shortcut.states.length;
      return isDecided ? shortcut.win < 0 : undefined;
    }

    const spare: PlacedPiece[] = [];
    for (const index of candidates) {
      if (left <= 0 || tools.work() >= lastWork) return { spare, isExact: false };
      let verdict: boolean | undefined = false;
      try {
        verdict = yield* isSpare(index);
      } catch {
        // A script that fails without a piece needs that piece.
      }
      if (verdict === undefined) return { spare, isExact: false };
      if (verdict) spare.push(level.pieces[index]);
      yield;
    }
    return { spare, isExact: true };
  }

  return { solve, survey, reach, findSpare };
}
