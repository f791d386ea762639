import { InputError } from '../../../errors.ts';
import { createGrid, gridFromRows, rowsOf } from '../../../grid/grid.ts';
import { msg } from '../../../messages.ts';
import { Random } from '../../../random.ts';
import { sumOf } from '../../../sum.ts';
import { climb, type Costed } from '../../climb.ts';
import { clampTo } from '../../pacing.ts';
import { settingValues } from '../level.ts';
import { SketchEditor, type Workspace } from './editor.ts';
import type { Example } from './examples.ts';
import { gameFor, modelsOf, tunableSettings, type ScriptedBrief } from './recipe.ts';
import { buildRoom, type Building } from './room.ts';
import { countOf, type Sketch } from './sketch.ts';
import { Stacking } from './stacking.ts';
import { withTrials, type Trial, type TrialLimits, type Trials } from './trials.ts';

/** What the generator has to learn about an unknown game. */
export interface Study {
  /** The piece that nothing passes or moves. */
  wall: string | undefined;
  /** The fewest of each piece that make a level. */
  fewest: Map<string, number>;
  /** Pieces that are added and taken away together, such as a box and a goal. A piece in none keeps its count. */
  groups: string[][];
  /** Those that move, come or go in play. */
  active: string[];
  usesChance: boolean;
  /** The models that could be solved quickly. */
  examples: Example[];
}

const LIMITS = { states: 600, work: 60, runs: 24 };
const MODEL_LIMITS = { states: 5000, work: 150, runs: 24, isBestFirst: true };
/** The budget of each stage of the study, in the units of `Trials.work`. */
const STAGE_WORK = 3000;
const STEPS_PER_START = 50;
const TRIES_TO_ADD = 12;
const ROOM_SIDE = 4;
const MODELS_PLAYED = 4;
const MODELS_SOLVED = 6;

/** Every level of a series needs the same study, and it depends on nothing else. */
let last: { key: string; study: Study } | undefined;

/** Learns from the models, or without any by trying small levels. Throws an InputError if none of those can be won. */
export function studyGame(brief: ScriptedBrief): Study {
  const game = gameFor(brief);
  const models = modelsOf(brief, game.data.outline);
  const key = JSON.stringify([game.data, brief.recipe, brief.settings, models]);
  if (last?.key !== key)
    last = { key, study: withTrials(game, (trials) => new Student(trials, brief, models).study()) };
  return last.study;
}

/** The nearer a failed trial came to a win, the lower its cost. */
export function costOfFailure(trial: Exclude<Trial, { verdict: 'won' }>): number {
  if ('reasons' in trial) return trial.verdict === 'failed' ? 90 : 70 + Math.min(10, trial.reasons.length);
  return trial.verdict === 'surplus' ? 60 : 50;
}

class Student {
  private readonly random = Random.seeded(1);
  private readonly pieces: string[];
  private readonly settings: Sketch['settings'];
  private readonly active = new Set<string>();
  private usesChance = false;

  constructor(
    private readonly trials: Trials,
    private readonly brief: ScriptedBrief,
    private readonly models: readonly Sketch[],
  ) {
    this.pieces = brief.recipe.pieces.map(({ id }) => id);
    this.settings = settingValues(brief.settings, trials.outline);
  }

  study(): Study {
    const wall = this.findWall();
    const stacking = new Stacking(this.trials.outline, this.models, wall);
    const pieces = this.pieces.filter((piece) => piece !== wall && !stacking.background.includes(piece));
    const learnt = this.models.length > 0 ? this.readModels(pieces) : this.experiment(pieces, stacking, wall);
    const examples = this.solveModels(pieces);
    return { wall, ...learnt, examples, active: [...this.active], usesChance: this.usesChance };
  }

  /** Solves a few of the models, spread evenly over the list. */
  private solveModels(pieces: readonly string[]): Example[] {
    const stride = Math.ceil(this.models.length / MODELS_SOLVED);
    const settings = tunableSettings(this.trials.outline);
    return this.models.flatMap((model, index) => {
      const trial = index % stride === 0 ? this.run(model, { ...MODEL_LIMITS, isBestFirst: false }) : undefined;
      if (trial?.verdict !== 'won' || trial.usesChance) return [];
      return {
        difficulty: trial.difficulty,
        moves: trial.moves,
        counts: new Map(pieces.map((piece) => [piece, countOf(model, piece)])),
        settings: new Map(settings.map(({ name }) => [name, Number(model.settings[name])])),
      };
    });
  }

  private run(sketch: Sketch, limits: TrialLimits = LIMITS): Trial {
    const trial = this.trials.run(sketch, limits);
    if (trial.verdict !== 'won') return trial;
    for (const piece of trial.changed) this.active.add(piece);
    this.usesChance ||= trial.usesChance;
    return trial;
  }

  private building(stacking: Stacking, wall: string | undefined): Building {
    const hasBorder = wall !== undefined && this.brief.recipe.border;
    return { stacking, wall, hasBorder, hasBlanks: this.trials.outline.board === true, settings: this.settings };
  }

  /** In a lattice of walls, with each other piece in a cell of its own, nothing can happen. */
  private findWall(): string | undefined {
    const { outline } = this.trials;
    const chosen = this.brief.recipe.wall;
    if (chosen !== 'auto') return this.pieces.find((piece) => chosen === `piece.${piece}`);
    const usual = outline.legend['#']?.at(-1);
    const candidates = this.pieces.toSorted((a, b) => Number(b === usual) - Number(a === usual));
    return candidates.find((wall) => {
      const stacking = new Stacking(outline, this.models, wall);
      const others = this.pieces.filter((piece) => piece !== wall && !stacking.background.includes(piece));
      if (others.length === 0) return false;
      const side = 2 * Math.ceil(Math.sqrt(2 * others.length)) + 1;
      const cells = gridFromRows(rowsOf({ width: side, height: side }, (x, y) => Number(x % 2 === 0 && y % 2 === 0)));
      const { sketch, free } = buildRoom(
        { ...this.building(stacking, wall), hasBorder: true, hasBlanks: false },
        cells,
      );
      const homes = [...free.cells.keys()].filter((cell) => free.cells[cell]);
      const filled = [...sketch.cells];
      others.forEach((piece, index) => (filled[homes[2 * index]] = stacking.with(stacking.background, piece) ?? []));
      const trial = this.trials.run({ ...sketch, cells: filled }, LIMITS);
      // If the game refuses the lattice or uses chance, the usual wall character of text levels decides.
      const isUnclear = !('states' in trial) || trial.states === 0;
      return isUnclear ? wall === usual : trial.verdict === 'unwinnable' && trial.states === 1;
    });
  }

  private readModels(pieces: readonly string[]): Pick<Study, 'fewest' | 'groups'> {
    const { models, brief } = this;
    const smallest = models.toSorted((a, b) => a.cells.length - b.cells.length);
    for (const model of smallest.slice(0, MODELS_PLAYED)) this.run(model, MODEL_LIMITS);
    const groups = new Map<string, string[]>();
    const fewest = new Map<string, number>();
    for (const piece of pieces) {
      const counts = models.map((model) => countOf(model, piece));
      // Two pieces that each appear once in every level are not assumed to be a pair, unless the recipe gives them the
      // same range.
      const sign = Math.max(...counts) > 1 ? '' : Math.max(...counts) === 0 ? piece : brief.recipe[`count.${piece}`];
      const key = JSON.stringify([counts, sign]);
      groups.set(key, [...(groups.get(key) ?? []), piece]);
      fewest.set(piece, Math.min(...counts));
    }
    return { fewest, groups: [...groups.values()] };
  }

  private experiment(pieces: string[], stacking: Stacking, wall: string | undefined): Pick<Study, 'fewest' | 'groups'> {
    const { sketch, space } = this.findFirstLevel(pieces, stacking, wall);
    const lastWork = this.trials.work + STAGE_WORK;
    const tryChange = (start: Sketch, change: (editor: SketchEditor) => boolean): Sketch | undefined => {
      for (let tries = 0; tries < TRIES_TO_ADD && this.trials.work < lastWork; tries++) {
        const editor = new SketchEditor(start, space);
        const verdict = change(editor) ? this.run(editor.sketch).verdict : 'unwinnable';
        if (verdict === 'won') return editor.sketch;
        if (verdict === 'refused' && tries > 2) break;
      }
      return undefined;
    };

    let base = sketch;
    for (const group of [...pieces.map((piece) => [piece]), ...pairsOf(pieces), ...pieces.map((piece) => [piece])]) {
      for (
        let less;
        group.every((piece) => countOf(base, piece) > 0) && (less = tryChange(base, (editor) => editor.remove(group)));
      )
        base = less;
    }

    const canAdd = (group: string[]): boolean => tryChange(base, (editor) => editor.add(group)) !== undefined;
    const alone = pieces.filter((piece) => canAdd([piece]));
    const tied: string[][] = [];
    for (const piece of pieces) {
      if ([...alone, ...tied.flat()].includes(piece)) continue;
      const partner = [...pieces.filter((other) => other !== piece), piece].find((other) => canAdd([piece, other]));
      if (partner !== undefined) tied.push([piece, partner]);
    }
    // A piece that is needed and stays where it is, such as an exit, does not make a level harder by appearing twice.
    const isGoal = (piece: string): boolean => countOf(base, piece) > 0 && !this.active.has(piece);
    const groups = [
      ...tied,
      ...alone.filter((piece) => !tied.flat().includes(piece) && !isGoal(piece)).map((piece) => [piece]),
    ];
    return { groups, fewest: new Map(pieces.map((piece) => [piece, countOf(base, piece)])) };
  }

  /** Any level that can be won. It begins with one of each piece in a tiny room, and then tries more of both. */
  private findFirstLevel(
    pieces: string[],
    stacking: Stacking,
    wall: string | undefined,
  ): { sketch: Sketch; space: Workspace } {
    const { random, trials, brief } = this;
    const building = this.building(stacking, wall);
    const border = 2 * Number(building.hasBorder);
    const lastWork = trials.work + STAGE_WORK;
    let nearest: (Costed & { trial: Trial }) | undefined;
    for (let starts = 0; trials.work < lastWork && pieces.length > 0; starts++) {
      const wanted = pieces.map((piece) =>
        clampTo(brief.recipe[`count.${piece}`], starts % 3 === 2 ? 1 + random.below(4) : 1),
      );
      const side = Math.max(ROOM_SIDE, Math.ceil(Math.sqrt(2 * sumOf(wanted, (count) => count))));
      // A game may accept only its own size.
      const [width, height] =
        starts % 2 === 0
          ? [side, side]
          : [brief.recipe.width, brief.recipe.height].map(([least]) => Math.max(1, least - border));
      const room = buildRoom(building, createGrid(width, height, 1));
      const space: Workspace = { stacking, free: room.free, symmetry: 'none', random };
      const assess = (sketch: Sketch): Costed & { sketch: Sketch; trial: Trial } => {
        const trial = this.run(sketch);
        return { sketch, trial, cost: trial.verdict === 'won' ? 0 : costOfFailure(trial) };
      };
      const first = new SketchEditor(room.sketch, space);
      pieces.forEach((piece, index) => first.add(new Array<string>(wanted[index]).fill(piece)));
      const found = climb(
        assess(first.sketch),
        ({ sketch, trial }) => {
          const editor = new SketchEditor(sketch, space);
          const piece = random.pick(pieces);
          const needsOtherCounts = !['unwinnable', 'undecided'].includes(trial.verdict) || random.below(8) === 0;
          if (!needsOtherCounts) return editor.move(piece) ? assess(editor.sketch) : null;
          return (random.below(3) === 0 ? editor.remove([piece]) : editor.add([piece])) ? assess(editor.sketch) : null;
        },
        ({ cost }, steps) => cost > 0 && steps < STEPS_PER_START && trials.work < lastWork,
      );
      if (found.cost === 0) return { sketch: found.sketch, space };
      if (!nearest || found.cost < nearest.cost) nearest = found;
    }
    throw noLevelError(gameFor(brief).name, nearest?.trial);
  }
}

function pairsOf(pieces: readonly string[]): string[][] {
  return pieces.flatMap((piece, index) => pieces.slice(index).map((other) => [piece, other]));
}

function noLevelError(game: string, nearest: Trial | undefined): InputError {
  const advice = msg(
    'Paint a few levels and generate more like them, set the counts of the pieces in the recipe, or give the script a generate function.',
  );
  return new InputError(
    nearest && 'reasons' in nearest
      ? msg('{game} accepted none of the levels that were tried, and said: “{reason}” {advice}', {
          game,
          reason: nearest.reasons[0].slice(0, 300),
          advice,
        })
      : msg('None of the levels of {game} that were tried could be won. {advice}', { game, advice }),
  );
}
