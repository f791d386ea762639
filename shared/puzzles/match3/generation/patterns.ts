import { msg, type Localizable, type Message } from '../../../messages.ts';
import type { Random } from '../../../random.ts';
import type { Symmetry } from '../../board/outlines/symmetry.ts';
import type { Draft, Spot } from './draft.ts';

export type Use = 'carpet' | 'block' | 'growth' | 'cover' | 'gems';

type Ranking = (spot: Spot) => number;

/** A way to group pieces. It ranks the cells, and the group is those of the lowest ranks, so it can be of any size. */
export interface Pattern {
  /** `any` follows the board or its first group, whatever symmetry those have. */
  symmetry: Symmetry | 'any';
  name(piece: Localizable): Message;
  /** How well it suits each use. It is never chosen for one that is left out. */
  suits: Partial<Record<Use, number>>;
  /** Chooses its proportions. A cell of infinite rank is never taken. */
  ranking(draft: Draft, random: Random): Ranking;
}

/** A distance from the middle, short of the edge. */
function radius({ level }: Draft, random: Random, least = 1): number {
  const most = Math.floor((Math.min(level.width, level.height) - 3) / 2);
  return least + random.below(Math.max(1, most - least + 1));
}

const only = (isIn: boolean, rank: number): number => (isIn ? rank : Infinity);

export const patterns: readonly Pattern[] = [
  {
    symmetry: 'both',
    name: (piece) => msg('{piece} diamond', { piece }),
    suits: { carpet: 3, block: 3, growth: 2, cover: 2 },
    ranking:
      () =>
      ({ across, down }) =>
        across + down,
  },
  {
    symmetry: 'both',
    name: (piece) => msg('{piece} core', { piece }),
    suits: { carpet: 2, block: 2, growth: 2, cover: 1 },
    ranking:
      () =>
      ({ across, down }) =>
        Math.max(across, down),
  },
  {
    symmetry: 'both',
    name: (piece) => msg('{piece} wreath', { piece }),
    suits: { carpet: 2, block: 1, cover: 3, gems: 4 },
    ranking(draft: Draft, random: Random): Ranking {
      const ring = radius(draft, random, 2);
      return ({ across, down }) => only(across + down >= ring, across + down);
    },
  },
  {
    symmetry: 'both',
    name: (piece) => msg('{piece} ring', { piece }),
    suits: { carpet: 3, block: 2, cover: 2, gems: 1 },
    ranking(draft: Draft, random: Random): Ranking {
      const ring = radius(draft, random);
      return ({ across, down }) => only(Math.max(across, down) >= ring, Math.max(across, down));
    },
  },
  {
    symmetry: 'both',
    name: (piece) => msg('{piece} cross', { piece }),
    suits: { carpet: 2, block: 1, cover: 2, gems: 2 },
    ranking(_: Draft, random: Random): Ranking {
      const margin = random.below(2);
      return ({ across, down, side, end }) => only(Math.min(side, end) >= margin, Math.min(across, down));
    },
  },
  {
    symmetry: 'both',
    name: (piece) => msg('{piece} star', { piece }),
    suits: { carpet: 2, block: 1, cover: 2, gems: 3 },
    ranking:
      () =>
      ({ across, down, side, end }) =>
        only(Math.min(side, end) > 0, Math.abs(across - down)),
  },
  {
    symmetry: 'both',
    name: (piece) => msg('{piece} belt', { piece }),
    suits: { carpet: 2, block: 2, cover: 2 },
    ranking(_: Draft, random: Random): Ranking {
      const margin = random.below(2);
      return ({ down, side }) => only(side >= margin, down);
    },
  },
  {
    symmetry: 'both',
    name: (piece) => msg('{piece} stripes', { piece }),
    suits: { carpet: 2, cover: 1 },
    ranking(_: Draft, random: Random): Ranking {
      const [isUpright, parity] = [random.below(2), random.below(2)];
      return ({ across, down, depth }) => {
        const stripe = isUpright ? across : down;
        return only(stripe % 2 === parity && depth > 0, stripe);
      };
    },
  },
  {
    symmetry: 'both',
    name: (piece) => msg('{piece} chessboard', { piece }),
    suits: { carpet: 1, cover: 2 },
    ranking:
      () =>
      ({ across, down }) =>
        only((across + down) % 2 === 0, Math.max(across, down)),
  },
  {
    symmetry: 'both',
    name: (piece) => msg('{piece} corners', { piece }),
    suits: { carpet: 1, block: 2, growth: 1, cover: 1 },
    ranking:
      () =>
      ({ side, end }) =>
        side + end,
  },
  {
    symmetry: 'both',
    name: (piece) => msg('{piece} wings', { piece }),
    suits: { carpet: 2, block: 3, growth: 2, cover: 1 },
    ranking:
      () =>
      ({ side, down }) =>
        side + down,
  },
  {
    symmetry: 'both',
    name: (piece) => msg('{piece} twins', { piece }),
    suits: { carpet: 2, block: 2, growth: 1, cover: 2, gems: 1 },
    ranking({ level }: Draft): Ranking {
      const middle = Math.floor(level.width / 4);
      return ({ side, down }) => Math.abs(side - middle) + down;
    },
  },
  {
    symmetry: 'mirror',
    name: (piece) => msg('{piece} pyramid', { piece }),
    suits: { carpet: 3, block: 5, growth: 3, cover: 1 },
    ranking:
      () =>
      ({ across, bottom }) =>
        across + bottom,
  },
  {
    symmetry: 'mirror',
    name: (piece) => msg('{piece} valley', { piece }),
    suits: { carpet: 1, block: 4, growth: 3, cover: 1 },
    ranking:
      () =>
      ({ side, bottom }) =>
        side + bottom,
  },
  {
    symmetry: 'mirror',
    name: (piece) => msg('{piece} towers', { piece }),
    suits: { block: 2, cover: 1 },
    ranking(_: Draft, random: Random): Ranking {
      const parity = random.below(2);
      return ({ across, bottom }) => only(across % 2 === parity, bottom);
    },
  },
  {
    symmetry: 'mirror',
    name: (piece) => msg('{piece} arrow', { piece }),
    suits: { carpet: 2, block: 2, cover: 3, gems: 3 },
    ranking({ level }: Draft, random: Random): Ranking {
      const [isRoof, lift] = [random.below(2), random.below(3)];
      const half = Math.floor((level.width - 1) / 2);
      return ({ across, bottom }) => {
        const height = bottom - lift - (isRoof ? half - across : across);
        return only(height >= 0, height);
      };
    },
  },
  {
    symmetry: 'turn',
    name: (piece) => msg('{piece} ribbon', { piece }),
    suits: { carpet: 3, block: 2, cover: 3, gems: 2 },
    ranking(_: Draft, random: Random): Ranking {
      const isRising = random.below(2);
      return ({ left, right, top, bottom }) => Math.abs(left - right + (isRising ? top - bottom : bottom - top));
    },
  },
  {
    symmetry: 'turn',
    name: (piece) => msg('{piece} capes', { piece }),
    suits: { carpet: 2, block: 4, growth: 3, cover: 1 },
    ranking(_: Draft, random: Random): Ranking {
      const isRising = random.below(2);
      return ({ left, right, top, bottom }) =>
        isRising ? Math.min(left + bottom, right + top) : Math.min(left + top, right + bottom);
    },
  },
  {
    symmetry: 'mirror',
    name: (piece) => msg('{piece} cellar', { piece }),
    suits: { carpet: 2, block: 4, growth: 3, cover: 1 },
    ranking:
      () =>
      ({ bottom }) =>
        bottom,
  },
  {
    symmetry: 'any',
    name: (piece) => msg('{piece} lake', { piece }),
    suits: { carpet: 4, block: 1, growth: 1, cover: 1 },
    ranking:
      () =>
      ({ depth }) =>
        only(depth > 0, -depth),
  },
  {
    symmetry: 'any',
    name: (piece) => msg('{piece} frame', { piece }),
    suits: { carpet: 2, cover: 1, gems: 1 },
    ranking:
      () =>
      ({ depth }) =>
        only(depth > 0, depth),
  },
  {
    symmetry: 'any',
    name: (piece) => msg('{piece} border', { piece }),
    suits: { carpet: 1, gems: 3 },
    ranking:
      () =>
      ({ depth }) =>
        depth,
  },
  {
    symmetry: 'mirror',
    name: (piece) => msg('{piece} rosette', { piece }),
    suits: { gems: 6 },
    ranking(draft: Draft, random: Random): Ranking {
      const middle = draft.spots.filter(({ across, depth }) => across === 0 && depth > 0);
      const centre = middle.length > 0 ? random.pick(middle).y : 0;
      const isHollow = random.below(2);
      return ({ across, y }) => only(across + Math.abs(y - centre) >= isHollow, across + Math.abs(y - centre));
    },
  },
];

/** Patterns for a second group that relate to the first: a shell around it, a halo that includes it, and its centre. */
export const companions: readonly Omit<Pattern, 'name'>[] = [
  {
    symmetry: 'any',
    suits: { block: 12, cover: 12, gems: 6 },
    ranking: (draft) => (spot) => only(draft.distanceToLead(spot) === 1, 0),
  },
  {
    symmetry: 'any',
    suits: { carpet: 14 },
    ranking: (draft) => (spot) => draft.distanceToLead(spot),
  },
  {
    symmetry: 'any',
    suits: { block: 5, growth: 8, cover: 6, gems: 4 },
    ranking(draft: Draft): Ranking {
      const outside = draft.spots.filter((spot) => draft.distanceToLead(spot) > 0);
      return (spot) => {
        const inside = Math.min(...outside.map(({ x, y }) => Math.abs(x - spot.x) + Math.abs(y - spot.y)));
        return only(inside > 1, -inside);
      };
    },
  },
];
