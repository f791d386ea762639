import { BY_BESIDE, BY_BLAST, BY_MATCH, HIDES, kindOfPiece, pairingOf, REACTS, type PieceKind } from '../catalogue.ts';
import type { Effect } from '../definitions/effects.ts';
import { blastCells } from '../engine/blasts.ts';
import { exchange, type Board } from '../engine/board.ts';
import { LINE, runFrom } from '../engine/lines.ts';
import { groupFrom, rewardFor } from '../engine/matches.ts';
import { canFire, partnerOfTap, type Move } from '../engine/moves.ts';
import { fitThrough } from '../engine/patterns.ts';
import { remaining } from '../engine/progress.ts';
import { PASSES_HITS, takesHit } from '../engine/round.ts';
import { mayJoinShape } from '../engine/shape-filter.ts';
import { sidesOf } from '../engine/sides.ts';
import { colorOf, countdownOf, EMPTY, formOf, GEM, LARGE, withColor, type Piece } from '../piece.ts';
import { aimsOf, cellsClearedBy, exitDistances, GOAL, type Aims } from './aims.ts';

/** A pair that first turns gems into specials clears about this many times as much. */
const CONVERSION = 4;

/** A quick estimate of what moves are worth: what they clear at once, before anything falls. */
export class Appraisal {
  readonly aims: Aims;
  private readonly traits: Int32Array;
  private readonly gemWorth: number;
  /** The average worth of one cell that a blast hits. */
  private readonly averageCell: number;
  /** For each cell, what clearing it does for the pieces above it that are on their way to an exit. */
  private readonly underDeliveries: Map<number, number> | null;

  constructor(private readonly board: Board) {
    const { cells, targets, colors } = board.layout;
    this.aims = aimsOf(board);
    this.traits = board.layout.catalogue.traits;
    this.gemWorth = this.pieceWorth(GEM);
    this.underDeliveries = this.aims.delivers ? cellsUnderDeliveries(board, this.aims) : null;
    let wanted = this.underDeliveries?.size ?? 0;
    for (const target of targets) {
      const left = target.counts === 'score' ? 0 : remaining(board, target);
      if (left > 0) wanted += target.counts === 'left' ? left : cells.length / colors.length / 2;
    }
    this.averageCell = 1 + GOAL * Math.min(0.5, wanted / cells.length);
  }

  worthOf({ from, to }: Move): number {
    const { board } = this;
    if (from === to) return this.tapWorth(to);
    exchange(board, from, to);
    const worth =
      this.pairingWorth(from, to) ??
      this.matchWorth(from) + this.matchWorth(to) + this.exitGain(from, to) + this.exitGain(to, from);
    exchange(board, from, to);
    return worth;
  }

  /** What a special is worth while it waits on the board. */
  specialWorth({ index }: PieceKind): number {
    return this.aims.reach[index] * this.averageCell;
  }

  private tapWorth(cell: number): number {
    const { board } = this;
    if (canFire(board, cell)) {
      const partner = partnerOfTap(board, cell);
      return (partner === undefined ? null : this.pairingWorth(partner, cell)) ?? this.firingWorth(cell);
    }
    const group = groupFrom(board, cell);
    const reward = rewardFor(board, group);
    return this.cellsWorth(group.cells, group.color) + (reward ? this.specialWorth(reward) : 0);
  }

  /** Null if the two do not pair. */
  private pairingWorth(from: number, to: number): number | null {
    const { pieces, layout } = this.board;
    const pairing = pairingOf(layout.catalogue, pieces[to], pieces[from]);
    if (!pairing) return null;
    const { pair, isFirsts } = pairing;
    if (!pair) return this.firingWorth(from) + this.firingWorth(to);
    const [own, other] = isFirsts ? [to, from] : [from, to];
    const worth = this.blastsWorth(
      pair.effects,
      pair.keepsPartner ? own : to,
      colorOf(pieces[other]) || colorOf(pieces[own]),
    );
    return pair.effects.some(({ type }) => type === 'convert') ? worth * CONVERSION : worth;
  }

  private matchWorth(cell: number): number {
    const { pieces, layout } = this.board;
    const { stride } = layout;
    const color = colorOf(pieces[cell]);
    if (color === 0) return 0;
    const left = runFrom(pieces, cell, -1, color);
    const up = runFrom(pieces, cell, -stride, color);
    const across = left + 1 + runFrom(pieces, cell, 1, color);
    const down = up + 1 + runFrom(pieces, cell, stride, color);
    let worth = 0;
    if (across >= LINE) worth += this.lineWorth(cell - left, 1, across, color);
    if (down >= LINE) worth += this.lineWorth(cell - up * stride, stride, down, color);
    const inLines = (across >= LINE ? across : 1) + (down >= LINE ? down : 1) - 1;
    if (inLines < layout.smallestReward && !mayJoinShape(layout.shapeFilter, pieces, stride, cell)) return worth;
    for (const pattern of layout.patterns) {
      const offsets = pattern.across <= across && pattern.down <= down ? fitThrough(pieces, cell, pattern) : null;
      if (!offsets) continue;
      const shape = pattern.isShape
        ? this.cellsWorth(
            offsets.map((offset) => cell + offset),
            color,
          )
        : 0;
      return Math.max(worth, shape) + this.specialWorth(pattern.kind);
    }
    return worth;
  }

  private lineWorth(start: number, step: number, length: number, color: number): number {
    const sideways = step === 1 ? this.board.layout.stride : 1;
    const end = start + length * step;
    let worth = this.besideWorth(start - step, color) + this.besideWorth(end, color);
    for (let cell = start; cell < end; cell += step) {
      worth +=
        this.matchedWorth(cell, color) +
        this.besideWorth(cell - sideways, color) +
        this.besideWorth(cell + sideways, color);
    }
    return worth;
  }

  private cellsWorth(cells: readonly number[], color: number): number {
    const { stride } = this.board.layout;
    let worth = 0;
    for (const cell of cells) {
      worth +=
        this.matchedWorth(cell, color) + this.besideWorth(cell - stride, color) + this.besideWorth(cell - 1, color);
      worth += this.besideWorth(cell + 1, color) + this.besideWorth(cell + stride, color);
    }
    return worth;
  }

  /** Most gems are plain, with nothing under or over them. 0 for any other cell. */
  private plainWorth(cell: number): number {
    const { pieces, layout } = this.board;
    const piece = pieces[cell];
    const isPlain = ((withColor(piece, 0) ^ GEM) | pieces[layout.over + cell] | pieces[layout.under + cell]) === 0;
    return isPlain && !this.underDeliveries ? this.gemWorth + this.aims.colors[colorOf(piece)] : 0;
  }

  private matchedWorth(cell: number, color: number): number {
    const { pieces, layout } = this.board;
    let worth = this.plainWorth(cell);
    if (worth === 0) {
      worth = this.strikeWorth(cell, BY_MATCH, color);
      const isBare = pieces[layout.over + cell] === EMPTY;
      if (isBare && this.traits[formOf(pieces[cell])] & REACTS) worth += this.firingWorth(cell);
    }
    if (layout.hasSides) {
      for (const side of sidesOf(layout, cell)) worth += this.hitWorth(side, BY_MATCH | BY_BESIDE, color) ?? 0;
    }
    return worth;
  }

  /** Kept short, so that the compiler inlines it: most neighbours take no hit. */
  private besideWorth(cell: number, color: number): number {
    const mayBeHit = this.traits[formOf(this.board.pieces[cell])] & BY_BESIDE || this.board.layout.hasLayersHitBeside;
    return mayBeHit ? this.neighbourWorth(cell, color) : 0;
  }

  private neighbourWorth(cell: number, color: number): number {
    const { pieces, layout } = this.board;
    const form = formOf(pieces[cell]);
    const traits = this.traits[form];
    const isBare = traits & PASSES_HITS && !(traits & BY_BESIDE) && pieces[layout.over + cell] === EMPTY;
    if (isBare) return this.hitWorth(layout.under + cell, BY_BESIDE, color) ?? 0;
    const worth = this.strikeWorth(cell, BY_BESIDE, color);
    const goesOff = worth > 0 && traits & REACTS && layout.catalogue.hitsAt[form] <= 1;
    return goesOff ? worth + this.firingWorth(cell) : worth;
  }

  /** The blasts of a piece that is destroyed. */
  private firingWorth(cell: number): number {
    const { pieces, layout } = this.board;
    const { hit, destroyed } = kindOfPiece(layout.catalogue, pieces[cell]).triggers;
    let worth = 0;
    for (const { effects } of hit) worth += this.blastsWorth(effects, cell, colorOf(pieces[cell]));
    for (const { effects } of destroyed) worth += this.blastsWorth(effects, cell, colorOf(pieces[cell]));
    return worth;
  }

  private blastsWorth(effects: readonly Effect[], middle: number, color: number): number {
    let worth = 0;
    for (const effect of effects) {
      if (effect.type === 'fly') worth += cellsClearedBy(effect) * this.averageCell;
      if (effect.type !== 'blast') continue;
      for (const cell of blastCells(this.board, effect, middle, color))
        worth += this.plainWorth(cell) || this.strikeWorth(cell, BY_BLAST, 0);
    }
    return worth;
  }

  /** What lies under an obstacle counts too, since the hit helps to uncover it. */
  private strikeWorth(cell: number, cause: number, color: number): number {
    const { pieces, layout } = this.board;
    const cover = pieces[layout.over + cell];
    let worth = cover === EMPTY ? null : this.hitWorth(layout.over + cell, cause, color);
    if (worth === null && cover !== EMPTY && layout.catalogue.traits[formOf(cover)] & HIDES) return 0;
    worth ??= pieces[cell] === EMPTY ? 0 : this.hitWorth(cell, cause, color);
    if (worth === null) return 0;
    const under = pieces[layout.under + cell];
    if (under !== EMPTY) worth += this.pieceWorth(under);
    return this.underDeliveries ? worth + (this.underDeliveries.get(cell) ?? 0) : worth;
  }

  /** Null if the piece does not take the hit. */
  private hitWorth(slot: number, cause: number, color: number): number | null {
    const piece = this.board.pieces[slot];
    return takesHit(this.board.layout.catalogue.traits[formOf(piece)], piece, cause, color)
      ? this.pieceWorth(piece)
      : null;
  }

  /** A move often touches two cells of a large piece, and hits it once. */
  private pieceWorth(piece: Piece): number {
    const { aims } = this;
    const kind = this.board.layout.catalogue.kindAt[formOf(piece)];
    const worth = aims.hit[kind] + aims.colors[colorOf(piece)] + urgency(aims, kind, piece);
    return piece & LARGE ? worth * 0.6 : worth;
  }

  /** The worth of moving the piece from `from` to `to`, where it is now. */
  private exitGain(from: number, to: number): number {
    if (!this.aims.delivers) return 0;
    const { pieces, layout } = this.board;
    const step = this.aims.exitStep[layout.catalogue.kindAt[formOf(pieces[to])]];
    return step && step * (exitDistances(layout)[from] - exitDistances(layout)[to]);
  }
}

/** A countdown's harm counts for more as it gets closer to 0. */
export function urgency({ danger }: Aims, kind: number, piece: Piece): number {
  const moves = countdownOf(piece);
  return moves === 0 ? 0 : danger[kind] / (1 + moves);
}

function cellsUnderDeliveries({ layout, pieces }: Board, { exitStep }: Aims): Map<number, number> {
  const distances = exitDistances(layout);
  const under = new Map<number, number>();
  for (const cell of layout.cells) {
    const step = exitStep[layout.catalogue.kindAt[formOf(pieces[cell])]];
    if (step === 0) continue;
    const lane = layout.lanes[layout.laneAt[cell]];
    for (
      let place = lane.indexOf(cell) + 1;
      place < lane.length && distances[lane[place]] < distances[lane[place - 1]];
      place++
    ) {
      under.set(lane[place], step);
    }
  }
  return under;
}
