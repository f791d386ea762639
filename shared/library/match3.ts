import { isInside } from '../grid/grid.ts';
import type { Cell, PlayableKind } from '../puzzles/contract.ts';
import { builtInCatalogue, kindOfPiece, pieceFields, type PieceFields } from '../puzzles/match3/catalogue.ts';
import { indexOf, slotOf } from '../puzzles/match3/engine/cells.ts';
import type { EventOf, Match3Event as CoreEvent } from '../puzzles/match3/engine/events.ts';
import {
  match3,
  type Match3Move,
  type Match3Report,
  type Match3Settings,
  type Match3State,
} from '../puzzles/match3/index.ts';
import { EMPTY, formOf, layers, type Layer, type Piece } from '../puzzles/match3/piece.ts';

// The engine treats all pieces alike. The library keeps separate events and fields for the built-in pieces.

/** The `layer` is left out where it is `cell`. */
type InCell<Event> = Omit<Event, 'layer'> & { layer?: Layer };

export type Match3Event =
  | Exclude<CoreEvent, { type: 'hit' | 'create' | 'deliver' | 'spread' }>
  | InCell<EventOf<'hit'>>
  | InCell<EventOf<'create'>>
  | { type: 'unlock'; cell: Cell }
  | { type: 'jelly'; cell: Cell; layers: number }
  /** Without `piece`, it is an ingredient. */
  | { type: 'deliver'; cell: Cell; piece?: Piece }
  /** Without `piece`, it is a spreader. */
  | { type: 'spread'; from: Cell; to: Cell; piece?: Piece; layer?: Layer };

export const match3ForPrograms: PlayableKind<Match3Settings, Match3State, Match3Move, Match3Event, Match3Report> = {
  ...match3,
  rules: {
    ...match3.rules,
    play(before, move) {
      const turn = match3.rules.play(before, move);
      return turn && { state: turn.state, events: turn.events.map((event) => publicEvent(event, before)) };
    },
  },
};

/** A piece number of an event, in words. One of the pack's own pieces needs a state of its game. */
export function match3Piece(piece: Piece, state?: Match3State): PieceFields {
  // When this is passed to `map`, the second argument is an index.
  const catalogue = typeof state === 'object' ? state.layout.catalogue : builtInCatalogue;
  if (formOf(piece) >= catalogue.kindAt.length)
    throw new Error(`match3Piece needs the game's state for the piece ${piece}`);
  return pieceFields(catalogue, piece);
}

type OtherLayers = Partial<Record<Exclude<Layer, 'cell'>, PieceFields>>;

/** What stands on a cell, and what holds it or lies under it. The pack's own pieces are listed by their layer. */
export function match3CellAt(
  state: Match3State,
  x: number,
  y: number,
): PieceFields & { locked: boolean; jelly: number } & OtherLayers {
  const { layout, pieces } = state;
  // Index 0 is always a blank cell outside the board.
  const cell = isInside(layout, x, y) ? indexOf(layout, x, y) : 0;
  const fields: ReturnType<typeof match3CellAt> = { ...match3Piece(pieces[cell], state), locked: false, jelly: 0 };
  for (const layer of layers) {
    const piece = pieces.at(slotOf(layout, layer, cell)) ?? EMPTY;
    if (layer === 'cell' || piece === EMPTY) continue;
    if (idOf(piece, state) === 'lock') fields.locked = true;
    else if (idOf(piece, state) === 'jelly') fields.jelly = layout.catalogue.hitsAt[formOf(piece)];
    else fields[layer] = match3Piece(piece, state);
  }
  return fields;
}

function publicEvent(event: CoreEvent, state: Match3State): Match3Event {
  const id = 'piece' in event ? idOf(event.piece, state) : null;
  switch (event.type) {
    case 'hit':
      if (id === 'lock') return { type: 'unlock', cell: event.cell };
      if (id !== 'jelly') return inCell(event);
      return { type: 'jelly', cell: event.cell, layers: state.layout.catalogue.hitsAt[formOf(event.becomes)] };
    case 'create':
      return inCell(event);
    case 'deliver':
      return { type: 'deliver', cell: event.cell, ...(id !== 'ingredient' && { piece: event.piece }) };
    case 'spread':
      return id === 'spreader' ? { type: 'spread', from: event.from, to: event.to } : inCell(event);
    default:
      return event;
  }
}

function inCell<Event extends { layer: Layer }>(event: Event): InCell<Event> {
  const { layer, ...rest } = event;
  return layer === 'cell' ? rest : event;
}

function idOf(piece: Piece, { layout }: Match3State): string {
  return kindOfPiece(layout.catalogue, piece).definition.uid;
}
