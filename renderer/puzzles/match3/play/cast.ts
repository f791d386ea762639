import type { Cell } from '../../../../shared/puzzles/contract.ts';
import type { Actor, Film, Layer } from './film.ts';

/** Who stands where, while a film is being made. */
export class Cast {
  private readonly places = new Map<string, Actor>();

  constructor(private readonly film: Film) {
    for (const actor of film.actors) this.put(actor, actor.cell);
  }

  add(layer: Layer, value: number, cell: Cell, born: Actor['born']): Actor {
    const actor: Actor = { layer, value, cell, steps: [], born };
    this.film.actors.push(actor);
    this.put(actor, cell);
    return actor;
  }

  has(layer: Layer, cell: Cell): boolean {
    return this.places.has(keyOf(layer, cell));
  }

  /** Takes an actor off its cell. */
  take(layer: Layer, cell: Cell): Actor | undefined {
    const key = keyOf(layer, cell);
    const actor = this.places.get(key);
    this.places.delete(key);
    return actor;
  }

  put(actor: Actor, cell: Cell): void {
    this.places.set(keyOf(actor.layer, cell), actor);
  }

  remove(layer: Layer, cell: Cell, dies: Actor['dies']): void {
    const actor = this.take(layer, cell);
    if (actor) actor.dies = dies;
  }
}

function keyOf(layer: Layer, cell: Cell): string {
  return [layer, ...cell].join();
}
