import type { Cell } from '../../../../shared/puzzles/contract.ts';
import { blastReaches } from '../../../../shared/puzzles/match3/engine/blasts.ts';
import type { Board } from '../../../../shared/puzzles/match3/engine/board.ts';
import type { EventOf, Match3Event } from '../../../../shared/puzzles/match3/engine/events.ts';
import type { Layout } from '../../../../shared/puzzles/match3/engine/layout.ts';
import { points } from '../../../../shared/puzzles/match3/engine/progress.ts';
import { colorOf, EMPTY, isCrate, SPREADER, type Piece } from '../../../../shared/puzzles/match3/piece.ts';
import { gemColors } from '../../../../shared/puzzles/match3/scene.ts';
import { Cast } from './cast.ts';
import { BLAST_PER_CELL, effectDurations } from './effects.ts';
import { Falls } from './falls.ts';
import { durations, stillFilm, type Film, type Layer } from './film.ts';

const debris = { crate: '#e0a457', spreader: '#8d5bb5', lock: '#d5dcea', jelly: '#ff8ccb', other: '#ffffff' };
const praise: Partial<Record<number, string>> = { 4: 'Sweet!', 6: 'Dazzling!', 9: 'Unstoppable!' };
/** How long a special glows between being hit and going off. */
const FUSE = 70;

export function turnFilm(before: Board, events: readonly Match3Event[]): Film {
  const film = stillFilm(before);
  const director = new Director(before.layout, film);
  for (const event of events) director.stage(event);
  const lastEffect = film.effects.reduce((end, { type, start }) => Math.max(end, start + effectDurations[type]), 0);
  return { ...film, duration: Math.max(film.restsAt + durations.landing, lastEffect) };
}

/** Adds a turn's events to a film, whose `restsAt` is always the moment when all so far has played out. */
class Director {
  private readonly cast: Cast;
  private readonly middle: Cell;
  private roundStart = 0;
  private falls: Falls | null = null;
  /** When the latest match or blast reaches a cell. */
  private arrival: (cell: Cell) => number = () => 0;
  /** The last time that anything happened on each cell. */
  private readonly touchedAt = new Map<string, number>();
  /** The pop-up of the latest match or blast. */
  private earnings = { amount: 0 };
  private scoredAt = 0;

  constructor(
    private readonly layout: Layout,
    private readonly film: Film,
  ) {
    this.cast = new Cast(film);
    this.middle = [(layout.width - 1) / 2, (layout.height - 1) / 2];
  }

  stage(event: Match3Event): void {
    switch (event.type) {
      case 'swap':
        return this.swap(event);
      case 'cascade':
        return this.openRound(event);
      case 'match':
        this.arrival = () => this.roundStart;
        return this.showEarnings(middleOf(event.cells), this.roundStart);
      case 'blast':
        return this.blast(event);
      case 'hit':
        this.earnings.amount += event.points;
        return this.shatter('piece', event.cell, event.becomes, debrisOf(event.piece));
      case 'unlock':
        this.earnings.amount += points.obstacle;
        return this.shatter('lock', event.cell, 0, debris.lock);
      case 'jelly':
        this.earnings.amount += points.obstacle;
        return this.shatter('jelly', event.cell, event.layers, debris.jelly);
      case 'create':
        return this.create(event);
      case 'fall':
        return this.openFalls().fall(event);
      case 'slide':
        return this.openFalls().follow([event.from, event.to]);
      case 'deliver':
        return this.deliver(event);
      case 'spread':
        return this.spread(event);
      case 'shuffle':
        return this.shuffle(event);
      case 'progress':
        this.film.standings.push({ time: this.scoredAt, score: event.score, remaining: event.remaining });
        this.lastUntil(this.falls?.end ?? 0);
        this.falls = null;
    }
  }

  private swap({ from, to }: EventOf<'swap'>): void {
    const [moved, other] = [this.cast.take('piece', from), this.cast.take('piece', to)];
    for (const [actor, home, away] of [
      [moved, from, to],
      [other, to, from],
    ] as const) {
      if (!actor) continue;
      actor.steps.push({ motion: 'swap', from: home, to: away, start: 0, end: durations.swap });
      this.cast.put(actor, away);
    }
    this.lastUntil(durations.swap);
  }

  private openRound({ depth }: EventOf<'cascade'>): void {
    this.roundStart = this.film.restsAt + (depth > 1 ? durations.landing / 2 : 0);
    this.arrival = () => this.roundStart;
    this.earnings = { amount: 0 };
    const text = praise[depth];
    if (text) this.film.effects.push({ type: 'words', text, cell: this.middle, start: this.roundStart });
  }

  private blast({ shape, cell, cells }: EventOf<'blast'>): void {
    const { effects } = this.film;
    const start = this.readyAt(cell) + FUSE;
    const distance = ([x, y]: Cell): number => Math.hypot(x - cell[0], y - cell[1]);
    if (shape === 'color') {
      const strikesAt = (target: Cell): number =>
        Math.max(start, this.readyAt(target)) + distance(target) * BLAST_PER_CELL;
      for (const target of cells) effects.push({ type: 'bolt', cell, target, start: strikesAt(target) });
      this.arrival = (target) => strikesAt(target) + effectDurations.bolt / 2;
    } else {
      for (const { x, y } of blastReaches[shape]) {
        const radius = Math.min(x + 0.8, Math.hypot(this.layout.width, this.layout.height));
        if (x === y) effects.push({ type: 'shockwave', cell, start, radius });
        else effects.push({ type: 'beam', cell, start, across: x > y, thickness: 2 * Math.min(x, y) + 1 });
      }
      this.arrival = (target) => start + distance(target) * BLAST_PER_CELL;
    }
    this.showEarnings(cell, start);
  }

  /** Pops what is on a layer of a cell, and leaves `becomes` behind it. */
  private shatter(layer: Layer, cell: Cell, becomes: number, color: string): void {
    const time = Math.max(this.arrival(cell), this.readyAt(cell));
    this.cast.remove(layer, cell, { time, how: 'pop' });
    if (becomes !== EMPTY) this.cast.add(layer, becomes, cell, { time, how: 'appear' });
    this.film.effects.push({ type: 'burst', cell, color, start: time });
    this.touchedAt.set(cell.join(), time);
    this.scoredAt = Math.max(this.scoredAt, time);
    this.lastUntil(time + durations.pop * 0.8);
  }

  private create({ cell, piece }: EventOf<'create'>): void {
    const time = this.readyAt(cell) + FUSE;
    this.cast.remove('piece', cell, { time, how: 'pop' });
    this.cast.add('piece', piece, cell, { time, how: 'grow' });
    this.film.effects.push({ type: 'shockwave', cell, start: time, radius: 0.8 });
    this.touchedAt.set(cell.join(), time + durations.grow);
    this.lastUntil(time + durations.grow);
  }

  private openFalls(): Falls {
    return (this.falls ??= new Falls(this.layout, this.cast, this.film.restsAt));
  }

  private deliver({ cell }: EventOf<'deliver'>): void {
    const start = this.openFalls().deliver(cell);
    this.scoredAt = Math.max(this.scoredAt, start);
    this.film.effects.push(
      { type: 'shockwave', cell, start, radius: 1 },
      { type: 'points', cell, start, amount: points.ingredient },
    );
  }

  private spread({ from, to }: EventOf<'spread'>): void {
    const start = this.film.restsAt;
    const end = start + durations.shuffle;
    this.cast.remove('piece', to, { time: end, how: 'vanish' });
    this.cast
      .add('piece', SPREADER, to, { time: start, how: 'appear' })
      .steps.push({ motion: 'swap', from, to, start, end });
    this.scoredAt = end;
    this.lastUntil(end);
  }

  /** The old gems gather in the middle of the board, and the new ones come out of it. */
  private shuffle({ reason, pieces }: EventOf<'shuffle'>): void {
    const text = reason === 'no-move' ? 'No moves: shuffling' : 'Time to settle down';
    this.film.effects.push({ type: 'words', text, cell: this.middle, start: this.film.restsAt });
    const start = this.film.restsAt + durations.shuffle;
    const [turning, end] = [start + durations.shuffle, start + 2 * durations.shuffle];
    for (const { cell, piece } of pieces) {
      const old = this.cast.take('piece', cell);
      const isHeld = this.cast.has('lock', cell);
      const actor = this.cast.add('piece', piece, cell, { time: turning, how: 'appear' });
      if (old) old.dies = { time: turning, how: 'vanish' };
      if (isHeld) continue;
      old?.steps.push({ motion: 'swap', from: cell, to: this.middle, start, end: turning });
      actor.steps.push({ motion: 'swap', from: this.middle, to: cell, start: turning, end });
    }
    this.lastUntil(end);
  }

  private showEarnings(cell: Cell, start: number): void {
    const popUp = { type: 'points' as const, cell, start, amount: 0 };
    this.film.effects.push(popUp);
    this.earnings = popUp;
  }

  private readyAt(cell: Cell): number {
    return Math.max(this.roundStart, this.touchedAt.get(cell.join()) ?? 0);
  }

  private lastUntil(time: number): void {
    this.film.restsAt = Math.max(this.film.restsAt, time);
  }
}

function debrisOf(piece: Piece): string {
  if (colorOf(piece) > 0) return gemColors[colorOf(piece)];
  if (isCrate(piece)) return debris.crate;
  return piece === SPREADER ? debris.spreader : debris.other;
}

function middleOf(cells: readonly Cell[]): Cell {
  const mean = (axis: number): number => cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length;
  return [mean(0), mean(1)];
}
