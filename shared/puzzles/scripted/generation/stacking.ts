import { findPiece, type Outline } from '../game.ts';
import { keyOf, type Sketch, type Stack } from './sketch.ts';

/** What may stand on what: the cells that the models have, or else those of the legend. */
export class Stacking {
  /** What a cell holds when nothing was put on it. */
  readonly background: Stack;
  /** Smallest first. */
  private readonly stacks: Stack[];
  private readonly keys: Set<string>;

  constructor(outline: Outline, models: readonly Sketch[], wall?: string) {
    const seen = models.flatMap(({ cells }) => cells.filter((stack) => stack !== null));
    const written = Object.values(outline.legend).flatMap((names) => (names ? [names.toSorted()] : []));
    const known = seen.length > 0 ? seen : written.length > 0 ? written : [[]];
    const unknown = outline.pieces
      .map(({ name }) => name)
      .filter((name) => !known.some((stack) => stack.includes(name)));
    const added = unknown.flatMap((name) => {
      const spelled = written.filter((stack) => stack.includes(name));
      return spelled.length > 0 ? spelled : [[name]];
    });
    const distinct = new Map([...known, ...added].map((stack) => [keyOf(stack), stack]));
    this.stacks = [...distinct.values()].filter((stack) => stack.every((name) => findPiece(outline, name)));
    this.stacks.sort((a, b) => a.length - b.length);
    this.keys = new Set(distinct.keys());

    const uses = (candidate: Stack): number =>
      known.filter((stack) => candidate.every((name) => stack.includes(name))).length;
    const open = this.stacks.filter((stack) => wall === undefined || !stack.includes(wall));
    // The empty cell is part of every other, so it wins wherever the game has one. In a tie, the last one in the legend
    // wins.
    this.background = open
      .map((stack) => ({ stack, uses: uses(stack) }))
      .reduce((best, each) => (each.uses >= best.uses ? each : best), { stack: [], uses: 0 }).stack;
  }

  allows(stack: Stack): boolean {
    return this.keys.has(keyOf(stack));
  }

  isBackground(stack: Stack | null): boolean {
    return keyOf(stack) === keyOf(this.background);
  }

  /** On the background, a piece brings along whatever it always stands on. Undefined if it cannot go there. */
  with(stack: Stack, piece: string): Stack | undefined {
    if (stack.includes(piece)) return undefined;
    const piled = [...stack, piece].sort();
    if (this.allows(piled)) return piled;
    return this.isBackground(stack) ? this.stacks.find((each) => each.includes(piece)) : undefined;
  }

  without(stack: Stack, piece: string): Stack {
    const rest = stack.filter((name) => name !== piece);
    return this.allows(rest) ? rest : this.background;
  }
}
