import type { Cell } from '../../../../shared/puzzles/contract.ts';
import type { Spot } from '../../../../shared/puzzles/match3/engine/events.ts';
import type { Layer, Piece } from '../../../../shared/puzzles/match3/piece.ts';
import { ONE_CELL, type Actor, type Film } from './film.ts';

/** Tracks which actor is on which cell while a film is built. */
export class Cast {
  private readonly places = new Map<string, Actor>();

  constructor(private readonly film: Film) {
    for (const actor of film.actors) this.put(actor, actor.cell);
  }

  /** A new actor, which has no place until it is `put`. */
  create({ layer, cell }: Spot, piece: Piece, born: Actor['born'], size = ONE_CELL): Actor {
    const actor: Actor = { layer, piece, cell, size, steps: [], jolts: [], born };
    this.film.actors.push(actor);
    return actor;
  }

  add(spot: Spot, piece: Piece, born: Actor['born'], size = ONE_CELL): Actor {
    const actor = this.create(spot, piece, born, size);
    this.put(actor, spot.cell);
    return actor;
  }

  at(layer: Layer, cell: Cell): Actor | undefined {
    return this.places.get(keyOf(layer, cell));
  }

  /** Takes an actor off its cell. */
  take(layer: Layer, cell: Cell): Actor | undefined {
    const actor = this.at(layer, cell);
    this.places.delete(keyOf(layer, cell));
    return actor;
  }

  put(actor: Actor, cell: Cell): void {
    this.places.set(keyOf(actor.layer, cell), actor);
  }

  remove({ layer, cell }: Spot, dies: Actor['dies']): Actor | undefined {
    const actor = this.take(layer, cell);
    if (actor) actor.dies = dies;
    return actor;
  }
}

function keyOf(layer: Layer, cell: Cell): string {
  return [layer, ...cell].join();
}
