import { forEachCell } from '../../../../shared/grid/rect.ts';
import { msg, type Message } from '../../../../shared/messages.ts';
import type { Cell } from '../../../../shared/puzzles/contract.ts';
import { kindOfPiece } from '../../../../shared/puzzles/match3/catalogue.ts';
import { nameOf } from '../../../../shared/puzzles/match3/definitions/lookup.ts';
import type { Board } from '../../../../shared/puzzles/match3/engine/board.ts';
import type { EventOf, Match3Event, Spot } from '../../../../shared/puzzles/match3/engine/events.ts';
import { colorOf, EMPTY, type Piece } from '../../../../shared/puzzles/match3/piece.ts';
import { definitionOf } from '../../../../shared/puzzles/match3/view.ts';
import { blastEffects, distance } from './blasts.ts';
import { Cast } from './cast.ts';
import { BLAST_PER_CELL, effectDurations } from './effects.ts';
import { Falls } from './falls.ts';
import { durations, layerOffsets, ONE_CELL, stillFilm, type Film } from './film.ts';
import { beltSteps } from './belts.ts';

const praise: Partial<Record<number, Message>> = { 4: msg('Sweet!'), 6: msg('Dazzling!'), 9: msg('Unstoppable!') };
/** How long a special glows between being hit and going off. */
const FUSE = 70;
const FLIGHT = { least: 460, perCell: 45 };
/** Between things that leave one cell together. */
const STAGGER = 90;
/** More would hide the board. */
const MOST_PICKUPS = 40;
const MOST_GIVEN = 5;

export function turnFilm(before: Board, events: readonly Match3Event[]): Film {
  const film = stillFilm(before);
  const director = new Director(before, film);
  for (const event of events) director.stage(event);
  const ends = [
    ...film.effects.map(({ type, start }) => start + effectDurations[type]),
    ...film.flights.map(({ end }) => end),
    ...film.standings.map(({ time }) => time),
  ];
  return { ...film, duration: ends.reduce((a, b) => Math.max(a, b), film.restsAt + durations.landing) };
}

/** Adds a turn's events to a film. The film's `restsAt` is always the time when all events so far have finished. */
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
    private readonly before: Board,
    private readonly film: Film,
  ) {
    this.cast = new Cast(film);
    this.middle = [(before.layout.width - 1) / 2, (before.layout.height - 1) / 2];
  }

  stage(event: Match3Event): void {
    switch (event.type) {
      case 'swap':
        return this.swap(event);
      case 'tap':
        this.film.effects.push({ type: 'shockwave', cell: event.cell, start: 0, radius: 0.7 });
        return this.lastUntil(durations.tap);
      case 'cascade':
        return this.openRound(event);
      case 'match':
        this.arrival = () => this.roundStart;
        return this.showEarnings(middleOf(event.cells), this.roundStart);
      case 'blast':
        return this.blast(event);
      case 'fly':
        return this.fly(event);
      case 'hit':
        return this.hit(event);
      case 'create':
        return this.create(event);
      case 'change':
        return this.change(event);
      case 'fall':
        return this.openFalls().fall(event);
      case 'slide':
        return this.openFalls().slide(event);
      case 'deliver':
        return this.deliver(event);
      case 'spread':
        return this.spread(event);
      case 'convey':
        return this.convey(event);
      case 'give':
        return this.give(event);
      case 'bonus':
        return this.bonus(event);
      case 'lose':
        return this.lose(event);
      case 'shuffle':
        return this.shuffle(event);
      case 'progress':
        this.film.standings.push({ time: this.scoredAt, score: event.score, remaining: event.remaining });
        this.lastUntil(this.falls?.end ?? 0);
        this.falls = null;
        return this.startAt(this.film.restsAt);
    }
  }

  private swap({ from, to }: EventOf<'swap'>): void {
    const [moved, other] = [this.cast.take('cell', from), this.cast.take('cell', to)];
    for (const [actor, home, away] of [
      [moved, from, to],
      [other, to, from],
    ] as const) {
      if (!actor) continue;
      actor.steps.push({ motion: 'glide', from: home, to: away, start: 0, end: durations.swap });
      this.cast.put(actor, away);
    }
    this.lastUntil(durations.swap);
  }

  private openRound({ depth }: EventOf<'cascade'>): void {
    this.startAt(this.film.restsAt + (depth > 1 ? durations.landing / 2 : 0));
    const text = praise[depth];
    if (text) this.film.effects.push({ type: 'words', text, cell: this.middle, start: this.roundStart });
  }

  private blast(event: EventOf<'blast'>): void {
    const { shape, cell, cells } = event;
    const { effects } = this.film;
    const start = this.readyAt(cell) + FUSE;
    if (shape === 'color') {
      const strikesAt = (target: Cell): number =>
        Math.max(start, this.readyAt(target)) + distance(cell, target) * BLAST_PER_CELL;
      for (const target of cells) effects.push({ type: 'bolt', cell, target, start: strikesAt(target) });
      this.arrival = (target) => strikesAt(target) + effectDurations.bolt / 2;
    } else {
      effects.push(...blastEffects(event, start));
      this.arrival = (target) => start + distance(cell, target) * BLAST_PER_CELL;
    }
    this.showEarnings(cell, start);
  }

  /** The blast that follows waits for the landing. */
  private fly({ piece, from, to }: EventOf<'fly'>): void {
    const start = this.readyAt(from);
    const end = Math.max(start + FLIGHT.least + distance(from, to) * FLIGHT.perCell, this.readyAt(to) + FUSE);
    this.film.flights.push({ piece, from, to, start, end, homes: true });
    this.touchedAt.set(from.join(), start + STAGGER);
    this.touchedAt.set(to.join(), end - FUSE);
    this.lastUntil(end);
  }

  private hit({ piece, becomes, points, ...spot }: EventOf<'hit'>): void {
    const cells = this.cellsOf(spot);
    const time = Math.max(Math.min(...cells.map(this.arrival)), ...cells.map((cell) => this.readyAt(cell)));
    const { x, y } = layerOffsets[spot.layer];
    this.earnings.amount += points;
    this.replace(spot, becomes, time);
    for (const cell of cells)
      this.film.effects.push({ type: 'burst', cell: [cell[0] + x, cell[1] + y], piece, start: time });
    this.scoredAt = Math.max(this.scoredAt, time);
    if (becomes === EMPTY) this.pickUp(piece, middleOf(cells), time, colorOf(piece));
  }

  private change({ piece, ...spot }: EventOf<'change'>): void {
    this.replace(spot, piece, Math.max(...this.cellsOf(spot).map((cell) => this.readyAt(cell))));
  }

  /** Pops a piece that goes, and shakes one that stays. */
  private replace(spot: Spot, piece: Piece, time: number): void {
    for (const cell of this.cellsOf(spot)) this.touchedAt.set(cell.join(), time);
    const old = this.cast.remove(spot, { time, how: piece === EMPTY ? 'pop' : 'vanish' });
    if (piece !== EMPTY) this.cast.add(spot, piece, { time, how: 'appear' }, old?.size).jolts.push(time);
    this.lastUntil(time + (piece === EMPTY ? durations.pop : durations.jolt) * 0.8);
  }

  private create({ layer, cell, piece, size }: EventOf<'create'>): void {
    const time = this.readyAt(cell) + FUSE;
    this.cast.remove({ layer, cell }, { time, how: 'pop' });
    this.cast.add({ layer, cell }, piece, { time, how: 'grow' }, size);
    const cells = this.cellsOf({ layer, cell });
    this.film.effects.push({ type: 'shockwave', cell: middleOf(cells), start: time, radius: 0.8 });
    for (const part of cells) this.touchedAt.set(part.join(), time + durations.grow);
    this.lastUntil(time + durations.grow);
  }

  private openFalls(): Falls {
    return (this.falls ??= new Falls(this.before, this.cast, this.film.restsAt));
  }

  private deliver({ cell, piece, points }: EventOf<'deliver'>): void {
    const start = this.openFalls().deliver(cell);
    this.scoredAt = Math.max(this.scoredAt, start);
    this.film.effects.push(
      { type: 'shockwave', cell, start, radius: 1 },
      { type: 'points', cell, start, amount: points },
    );
    this.pickUp(piece, cell, start);
  }

  /** A piece creeps to a neighbour, and is thrown to a cell further off. */
  private spread({ layer, piece, from, to }: EventOf<'spread'>): void {
    const start = Math.max(this.readyAt(from), this.readyAt(to));
    const end = start + durations.shuffle;
    const motion = distance(from, to) > 1 ? 'throw' : 'glide';
    this.cast.remove({ layer, cell: to }, { time: end, how: 'vanish' });
    this.cast
      .add({ layer, cell: to }, piece, { time: start, how: 'appear' })
      .steps.push({ motion, from, to, start, end });
    this.touchedAt.set(to.join(), end);
    this.scoredAt = Math.max(this.scoredAt, end);
    this.lastUntil(end);
  }

  private convey({ steps }: EventOf<'convey'>): void {
    const start = this.film.restsAt + durations.landing;
    const carried = beltSteps(steps, start).flatMap((step) =>
      (['cell', 'over'] as const).map((layer) => ({ step, actor: this.cast.take(layer, step.from) })),
    );
    for (const { step, actor } of carried) {
      if (!actor) continue;
      actor.steps.push(step);
      this.cast.put(actor, step.to);
    }
    this.film.belts = { start, cells: steps.map(({ from }) => from) };
    this.lastUntil(start + durations.belt);
  }

  private give({ cell, piece, count }: EventOf<'give'>): void {
    for (let given = 0; given < Math.min(count, MOST_GIVEN); given++) {
      const start = this.readyAt(cell) + given * STAGGER;
      if (this.pickUp(piece, cell, start)) continue;
      const to: Cell = [cell[0], cell[1] - 0.9];
      this.film.flights.push({ piece, from: cell, to, start, end: start + durations.collect, homes: false });
    }
  }

  /** Sends a piece to each open goal that counts it, and says whether there is one. */
  private pickUp(piece: Piece, cell: Cell, start: number, color = 0): boolean {
    const { pickups, standings } = this.film;
    const { index } = kindOfPiece(this.before.layout.catalogue, piece);
    const { remaining } = standings[standings.length - 1];
    const goals = this.before.layout.targets.flatMap(({ counts, of }, goal) =>
      counts !== 'score' && of === (counts === 'color' ? color : index) && remaining[goal] > 0 ? goal : [],
    );
    if (goals.length === 0 || pickups.length >= MOST_PICKUPS) return false;
    for (const goal of goals) pickups.push({ goal, cell, start });
    this.scoredAt = Math.max(this.scoredAt, start + durations.collect);
    return true;
  }

  private bonus({ cell, moves, points }: EventOf<'bonus'>): void {
    const start = this.readyAt(cell) + FUSE;
    const text =
      moves > 0
        ? msg('+{n, plural, one {# move} other {# moves}}', { n: moves })
        : msg('−{n, plural, one {# move} other {# moves}}', { n: -moves });
    if (moves !== 0) this.film.effects.push({ type: 'note', cell, start, text });
    if (points > 0) this.film.effects.push({ type: 'points', cell, start, amount: points });
    this.scoredAt = Math.max(this.scoredAt, start);
  }

  private lose({ cell, piece, cause }: EventOf<'lose'>): void {
    const start = Math.max(this.film.restsAt, this.falls?.end ?? 0);
    const name = nameOf(definitionOf(this.before, piece));
    const text = cause === 'endless' ? msg('{name} never stops', { name }) : msg('{name} went off!', { name });
    this.film.effects.push(
      ...[0, 1, 2].map((wave) => ({
        type: 'shockwave' as const,
        cell,
        start: start + wave * 2 * STAGGER,
        radius: 1.5 + wave,
      })),
      { type: 'words', cell: this.middle, start: start + 2 * STAGGER, text },
    );
  }

  /** The old gems gather in the middle of the board, and the new ones come out of it. */
  private shuffle({ reason, pieces }: EventOf<'shuffle'>): void {
    const text = reason === 'no-move' ? msg('No moves: shuffling') : msg('Cascade limit reached');
    this.film.effects.push({ type: 'words', text, cell: this.middle, start: this.film.restsAt });
    const start = this.film.restsAt + durations.shuffle;
    const [turning, end] = [start + durations.shuffle, start + 2 * durations.shuffle];
    for (const { cell, piece } of pieces) {
      const old = this.cast.remove({ layer: 'cell', cell }, { time: turning, how: 'vanish' });
      const actor = this.cast.add({ layer: 'cell', cell }, piece, { time: turning, how: 'appear' });
      if (this.cast.at('over', cell)) continue;
      old?.steps.push({ motion: 'glide', from: cell, to: this.middle, start, end: turning });
      actor.steps.push({ motion: 'glide', from: this.middle, to: cell, start: turning, end });
    }
    this.lastUntil(end);
    this.startAt(end);
  }

  private showEarnings(cell: Cell, start: number): void {
    const popUp = { type: 'points' as const, cell, start, amount: 0 };
    this.film.effects.push(popUp);
    this.earnings = popUp;
  }

  /** All the cells of the piece on a spot. */
  private cellsOf({ layer, cell: [x, y] }: Spot): Cell[] {
    const cells: Cell[] = [];
    forEachCell({ x, y, ...(this.cast.at(layer, [x, y])?.size ?? ONE_CELL) }, (...cell) => cells.push(cell));
    return cells;
  }

  /** What follows happens no earlier than this. */
  private startAt(time: number): void {
    this.roundStart = time;
    this.arrival = () => time;
    this.earnings = { amount: 0 };
  }

  private readyAt(cell: Cell): number {
    return Math.max(this.roundStart, this.touchedAt.get(cell.join()) ?? 0);
  }

  private lastUntil(time: number): void {
    this.film.restsAt = Math.max(this.film.restsAt, time);
  }
}

function middleOf(cells: readonly Cell[]): Cell {
  const mean = (axis: number): number => cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length;
  return [mean(0), mean(1)];
}
