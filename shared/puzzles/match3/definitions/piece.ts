import { z } from 'zod';
import type { DefinitionType, ReferenceMap } from '../../../pack/kind.ts';
import type { Definition } from '../../../pack/model.ts';
import { propertySchema } from '../../../properties.ts';
import { colorNameSchema } from '../colors.ts';
import { drawnCellsSchema, effectsSchema, mapEffect, MAX_COUNT, MAX_POINTS, triggerSchema } from './effects.ts';
import { mapPieceId, pieceIdSchema } from './ids.ts';

export const MAX_HITS = 20;
export const MAX_FOOTPRINT = 3;
export const MAX_TRIGGERS = 8;
export const MAX_PATTERNS = 8;
export const MAX_PAIRS = 16;
export const MAX_PARTNERS = 16;

/** Under a gem, in the cell, over a gem, or between two cells. A collectable is never on the board: pieces give it. */
export const places = ['under', 'cell', 'over', 'side', 'collectable'] as const;
export type Place = (typeof places)[number];

const off = z.boolean().default(false);
const side = z.int().min(1).max(MAX_FOOTPRINT).default(1);
const imageId = z.string().min(1);

const hitBySchema = z.strictObject({
  /** A match on its own cell. */
  match: off,
  beside: off,
  /** A blast hits it whatever the blast's colour. */
  blast: off,
  /** Which matches count: any, those of its own colour, or one of each of `colors`, which then replace `hits`. */
  color: z.enum(['any', 'own', 'each']).default('any'),
  colors: z.array(colorNameSchema).max(8).default([]),
});

const pairSchema = z.strictObject({
  /** Piece ids, `any-special` or `any-gem`. The pair that names the partner most exactly is used. */
  with: z.array(pieceIdSchema).max(MAX_PARTNERS),
  /** Only this piece is used up, and the effects start on its cell. Otherwise both are, where the swap ends. */
  keepsPartner: off,
  effects: effectsSchema,
});

const specialSchema = z.strictObject({
  /** The matches that make it. One without a line of three, such as a 2×2 square, becomes a match of its own. */
  patterns: z.array(drawnCellsSchema).max(MAX_PATTERNS).default([]),
  /** Whether the patterns also count turned and flipped. */
  turns: z.boolean().default(true),
  /** On a level that is played by tapping, the smallest group that makes it. 0 is none. */
  group: z.int().min(0).max(MAX_COUNT).default(0),
  /** Whether a tap fires it on a level that is played by swapping. */
  tap: off,
  /** What it does when swapped with another piece. Two specials without a pair both go off. */
  pairs: z.array(pairSchema).max(MAX_PAIRS).default([]),
});

/** `traits.ts` says which of the fields apply on each layer. The rest are kept, and do nothing. */
export const pieceSchema = z.strictObject({
  /** Its `type` in exports. Empty is its name, in lower case and with hyphens. */
  exportId: z.string().default(''),
  /** With one hit left, with two, and so on. The last one serves for more. */
  pictures: z.array(imageId).max(MAX_HITS).default([]),
  /** How its colour shows: as a gem under the picture, or as a small one on it. */
  colorLook: z.enum(['under', 'badge']).default('under'),
  /** Drawn in place of that gem. */
  colorPictures: z.partialRecord(colorNameSchema, imageId).default({}),
  properties: z.array(propertySchema).default([]),

  place: z.enum(places).default('cell'),
  width: side,
  height: side,
  falls: off,
  swaps: off,
  /** In the cell: it has a colour, and matches as a gem does. Over a gem: the gem can still match. */
  matches: off,
  /** Over a gem: the gem cannot fall or be swapped. */
  holds: off,
  /** In the cell: gems do not fall through it. On a side: they neither fall nor swap across it. */
  stopsGems: off,
  stopsBlasts: off,

  hitBy: hitBySchema.prefault({}),
  /** How many hits destroy it. With 0, none do. */
  hits: z.int().min(0).max(MAX_HITS).default(1),
  /** For a piece that has a colour. Null is left to chance. */
  color: colorNameSchema.nullable().default(null),
  /** Moves until its `countdown` triggers fire. It then starts again. */
  countdown: z.int().min(1).max(MAX_COUNT).default(10),
  /** For a hit: what the level gives for a gem or for an obstacle, or a number of its own. */
  points: z.union([z.enum(['gem', 'obstacle']), z.int().min(0).max(MAX_POINTS)]).default('obstacle'),
  /** Goals count its hits, as they count layers of jelly, and not whole pieces. */
  countsHits: off,

  triggers: z.array(triggerSchema).max(MAX_TRIGGERS).default([]),
  /** What a special clears is its `destroyed` trigger. */
  special: specialSchema.nullable().default(null),
});

export type PieceData = z.infer<typeof pieceSchema>;
export type Special = z.infer<typeof specialSchema>;
export type Pair = z.infer<typeof pairSchema>;
export type PieceDefinition = Definition<PieceData>;

/** One piece on a board or in a drop table. A value that is left out is the definition's. */
export const placedSchema = z.strictObject({
  piece: pieceIdSchema,
  hits: z.int().min(1).max(MAX_HITS).optional(),
  color: colorNameSchema.optional(),
  /** In place of `hitBy.colors`. */
  colors: z.array(colorNameSchema).min(1).max(8).optional(),
  countdown: z.int().min(1).max(MAX_COUNT).optional(),
});

export type Placed = z.infer<typeof placedSchema>;

export const pieceType: DefinitionType<PieceData> = {
  type: 'match3-piece',
  schema: pieceSchema,
  references,
  withoutLook: (data) => ({ ...data, pictures: [], colorLook: 'under', colorPictures: {} }),
};

/** Fills in the fields that are left out. */
export function definePiece(uid: string, name: string, data: z.input<typeof pieceSchema>): PieceDefinition {
  return { uid, type: pieceType.type, name, data: pieceSchema.parse(data) };
}

function references(data: PieceData, map: ReferenceMap): PieceData {
  const { pictures, colorPictures, triggers, special } = data;
  const mapEffects = <Rule extends Pick<Pair, 'effects'>>(rule: Rule): Rule => ({
    ...rule,
    effects: rule.effects.map((effect) => mapEffect(effect, map)),
  });
  const mapPair = (pair: Pair): Pair => ({ ...mapEffects(pair), with: pair.with.map((id) => mapPieceId(id, map)) });
  return {
    ...data,
    pictures: pictures.map((id) => map('image', id)),
    colorPictures: Object.fromEntries(Object.entries(colorPictures).map(([color, id]) => [color, map('image', id)])),
    triggers: triggers.map(mapEffects),
    special: special && { ...special, pairs: special.pairs.map(mapPair) },
  };
}
