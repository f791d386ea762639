import { sumOf } from '../../sum.ts';
import { colorNames, colorNumber, type ColorName } from './colors.ts';
import { builtInPieces } from './definitions/built-in.ts';
import { triggerTimes, type Trigger, type TriggerTime } from './definitions/effects.ts';
import { ANY_GEM, ANY_SPECIAL, isBuiltIn } from './definitions/ids.ts';
import { exportIdOf } from './definitions/lookup.ts';
import {
  definePiece,
  MAX_HITS,
  type Pair,
  type PieceData,
  type PieceDefinition,
  type Placed,
} from './definitions/piece.ts';
import * as rule from './definitions/traits.ts';
import {
  BLANK,
  colorBit,
  countdownOf,
  EMPTY,
  formOf,
  shownColor,
  withColor,
  withColorSet,
  withCountdown,
  withForm,
  type Piece,
} from './piece.ts';

// The traits of a form, as bits. The first three are also the causes of a hit.
export const BY_MATCH = 1 << 0;
export const BY_BESIDE = 1 << 1;
export const BY_BLAST = 1 << 2;
export const FALLS = 1 << 3;
export const SWAPS = 1 << 4;
export const MATCHES = 1 << 5;
export const SPECIAL = 1 << 6;
export const HOLDS = 1 << 7;
/** The gem under it can neither match nor be hit. */
export const HIDES = 1 << 8;
export const STOPS_GEMS = 1 << 9;
export const STOPS_BLASTS = 1 << 10;
/** It stays in its cell, and gems fall through it. */
export const OPEN = 1 << 11;
export const SOLID = 1 << 12;
export const COLORED = 1 << 13;
/** Only matches of some colours hit it. */
export const PICKY = 1 << 14;
export const EACH_COLOR = 1 << 15;
export const EXITS = 1 << 16;
/** A hit fires one of its triggers, or prevents one. */
export const REACTS = 1 << 17;
export const COUNTS_HITS = 1 << 18;

/** The most pieces of the pack's own that one level can use. It is limited by the bits of a form. */
export const MAX_KINDS = 100;

export interface PieceKind {
  /** Its place in the catalogue. */
  index: number;
  definition: PieceDefinition;
  data: PieceData;
  traits: number;
  /** The form with one hit left. Each further hit is the next form. */
  firstForm: number;
  /** The hits of a fresh one, and the most that a placed one can have. 0 if it is never destroyed. */
  hits: number;
  mostHits: number;
  triggers: Record<TriggerTime, Trigger[]>;
}

/** What two pieces do when they are swapped. With no pair, they are two specials that each go off. */
export interface Pairing {
  pair: Pair | null;
  /** Whether the pair is defined by the first piece. */
  isFirsts: boolean;
}

/** The definitions of one level, compiled to tables that a piece's form indexes. */
export interface Catalogue {
  kinds: PieceKind[];
  byId: Map<string, PieceKind>;
  traits: Int32Array;
  kindAt: Uint8Array;
  hitsAt: Uint8Array;
  /** How much one piece counts for in the goals. */
  shareAt: Uint8Array;
  /** The kinds of piece that act between moves. */
  timed: PieceKind[];
  /** For every two kinds, row by row. */
  pairings: (Pairing | null)[];
}

const nothing = [definePiece('empty', 'empty', {}), definePiece('blank', 'blank', { stopsGems: true })];

/** The built-in pieces come first, so their numbers are the same on every board. */
export function compile(own: readonly PieceDefinition[]): Catalogue {
  const kinds: PieceKind[] = [];
  const forms: { kind: PieceKind; hits: number }[] = [];
  const add = (definition: PieceDefinition): void => {
    const kind = compileKind(definition, kinds.length, forms.length);
    kinds.push(kind);
    for (let hits = Math.min(1, kind.mostHits); hits <= kind.mostHits; hits++) forms.push({ kind, hits });
  };
  add(nothing[0]);
  for (const definition of [...builtInPieces, ...own.slice(0, MAX_KINDS)]) {
    if (forms.length === formOf(BLANK)) add(nothing[1]);
    add(definition);
  }
  kinds[0].traits = 0;
  const real = kinds.filter(({ definition }) => !nothing.includes(definition));
  return {
    kinds,
    byId: new Map(real.map((kind) => [kind.definition.uid, kind])),
    traits: Int32Array.from(forms, ({ kind }) => kind.traits),
    kindAt: Uint8Array.from(forms, ({ kind }) => kind.index),
    hitsAt: Uint8Array.from(forms, ({ hits }) => hits),
    shareAt: Uint8Array.from(forms, ({ kind, hits }) => (kind.data.countsHits ? Math.max(1, hits) : 1)),
    timed: real.filter(({ triggers }) => triggers.moves.length + triggers.countdown.length + triggers.unhit.length > 0),
    pairings: kinds.flatMap((first) => kinds.map((second) => compilePairing(first, second))),
  };
}

/** Uses the pair that names the partner most exactly. In a tie, the first piece's pair wins. */
function compilePairing(first: PieceKind, second: PieceKind): Pairing | null {
  if (!((first.traits | second.traits) & SPECIAL)) return null;
  const namesOf = ({ definition, traits }: PieceKind): (string | 0)[] => [
    definition.uid,
    traits & SPECIAL && ANY_SPECIAL,
    traits & MATCHES && ANY_GEM,
  ];
  const pairOf = ({ traits, data }: PieceKind, name: string | 0): Pair | undefined =>
    name && traits & SPECIAL ? data.special?.pairs.find((pair) => pair.with.includes(name)) : undefined;
  for (const [rank, name] of namesOf(second).entries()) {
    const firsts = pairOf(first, name);
    const pair = firsts ?? pairOf(second, namesOf(first)[rank]);
    if (pair) return { pair, isFirsts: pair === firsts };
  }
  return first.traits & second.traits & SPECIAL ? { pair: null, isFirsts: true } : null;
}

function compileKind(definition: PieceDefinition, index: number, firstForm: number): PieceKind {
  const { uid, data } = definition;
  const hits = rule.fullHits(data);
  const settable = isBuiltIn(uid) ? [] : rule.placedValues(data);
  const byTime = triggerTimes.map((time) => [time, data.triggers.filter(({ when }) => when === time)]);
  return {
    index,
    definition,
    data,
    traits: traitBits(data),
    firstForm,
    hits,
    mostHits: settable.includes('hits') ? MAX_HITS : settable.includes('colors') ? colorNames.length : hits,
    triggers: Object.fromEntries(byTime) as PieceKind['triggers'],
  };
}

function traitBits(data: PieceData): number {
  const { place, hitBy } = data;
  const isGem = rule.isGemLike(data);
  const hides = place === 'over' && !data.matches;
  const needsEach = rule.neededColors(data).length > 0;
  const bits: [number, boolean][] = [
    [BY_MATCH, hitBy.match],
    [BY_BESIDE, hitBy.beside],
    [BY_BLAST, hitBy.blast],
    [FALLS, rule.has(data, 'falls')],
    [SWAPS, rule.has(data, 'swaps')],
    [MATCHES, isGem],
    [SPECIAL, rule.has(data, 'special')],
    [HOLDS, hides || rule.has(data, 'holds')],
    [HIDES, hides],
    [STOPS_GEMS, rule.has(data, 'stopsGems')],
    [STOPS_BLASTS, rule.has(data, 'stopsBlasts')],
    [OPEN, place === 'cell' && !rule.has(data, 'falls') && !data.stopsGems],
    [SOLID, rule.isSolid(data)],
    [COLORED, rule.hasColor(data)],
    [PICKY, needsEach || hitBy.color === 'own'],
    [EACH_COLOR, needsEach],
    [EXITS, place === 'cell' && !rule.has(data, 'footprint') && rule.hasTrigger(data, 'exit')],
    [REACTS, (['hit', 'destroyed', 'unhit'] as const).some((time) => rule.hasTrigger(data, time))],
    [COUNTS_HITS, data.countsHits],
  ];
  return bits.reduce((traits, [bit, isSet]) => (isSet ? traits | bit : traits), 0);
}

export const builtInCatalogue: Catalogue = compile([]);

export function kindOfPiece({ kinds, kindAt }: Catalogue, piece: Piece): PieceKind {
  return kinds[kindAt[formOf(piece)]];
}

/** How much a fresh piece of the kind counts for in the goals. */
export function freshShare({ data, hits }: PieceKind): number {
  return data.countsHits ? Math.max(1, hits) : 1;
}

/** Pieces that pair go off when they are swapped, and need no match. */
export function pairingOf({ pairings, kindAt, kinds }: Catalogue, first: Piece, second: Piece): Pairing | null {
  return pairings[kindAt[formOf(first)] * kinds.length + kindAt[formOf(second)]];
}

/** The pairs that a swap of this kind with one of the others can set off. */
export function pairsWith({ pairings, kinds }: Catalogue, kind: PieceKind, others: readonly PieceKind[]): Pair[] {
  return others.flatMap(({ index }) =>
    [
      pairings[kind.index * kinds.length + index]?.pair ?? [],
      pairings[index * kinds.length + kind.index]?.pair ?? [],
    ].flat(),
  );
}

/** Whether any kind has one of these traits. With `place`, only the kinds that lie there count. */
export function hasKindWith({ byId }: Catalogue, traits: number, place?: PieceData['place']): boolean {
  return [...byId.values()].some((kind) => kind.traits & traits && (!place || kind.data.place === place));
}

/** A new piece. If its kind has a colour and none is given, the colour stays 0. */
export function makePiece(kind: PieceKind, values: Omit<Placed, 'piece'> = {}): Piece {
  const { data, traits } = kind;
  const needed = rule.neededColors(data, values);
  const hits = Math.min(kind.mostHits, needed.length || (values.hits ?? kind.hits));
  let piece = withForm(0, kind.firstForm + Math.max(0, hits - 1));
  if (kind.triggers.countdown.length > 0) piece = withCountdown(piece, values.countdown ?? data.countdown);
  if (traits & EACH_COLOR) {
    return withColorSet(
      piece,
      sumOf(needed, (name) => colorBit(colorNumber(name))),
    );
  }
  const color = values.color ?? data.color;
  return color ? tinted(kind, piece, colorNumber(color)) : piece;
}

/** EMPTY for an id that is not built in. */
export function builtInPiece(placed: Placed): Piece {
  const kind = builtInCatalogue.byId.get(placed.piece);
  return kind ? makePiece(kind, placed) : EMPTY;
}

/** The piece in another colour, if its kind has one. */
export function tinted({ traits }: PieceKind, piece: Piece, color: number): Piece {
  if (!(traits & COLORED)) return piece;
  return traits & MATCHES ? withColor(withColorSet(piece, 0), color) : withColorSet(piece, colorBit(color));
}

/** A piece in words, as the JSON export has it. */
export interface PieceFields {
  type: string;
  color?: ColorName;
  hits?: number;
  countdown?: number;
}

export function pieceFields(catalogue: Catalogue, piece: Piece): PieceFields {
  const kind = kindOfPiece(catalogue, piece);
  const color = kind.traits & COLORED ? shownColor(piece) : 0;
  return {
    type: exportIdOf(kind.definition),
    ...(color > 0 && { color: colorNames[color - 1] }),
    ...(kind.mostHits > 1 && { hits: catalogue.hitsAt[formOf(piece)] }),
    ...(countdownOf(piece) > 0 && { countdown: countdownOf(piece) }),
  };
}
