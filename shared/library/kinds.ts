import * as links from '../puzzles/link/index.ts';
import type * as matches from '../puzzles/match3/index.ts';
import * as minefields from '../puzzles/mines/index.ts';
import { requireKindNamed } from '../puzzles/registry.ts';
import { scripted } from '../puzzles/scripted/index.ts';
import * as terrains from '../puzzles/terrain/index.ts';
import * as chess from '../puzzles/xiangqi/index.ts';
import type { ReportOf } from './english.ts';
import { publicKind, type Kind } from './kind.ts';
import { match3ForPrograms, type Match3Event } from './match3.ts';
import type { Level } from './model.ts';

export type Match3Level = Level<matches.Match3Settings>;
export type Match3Report = ReportOf<matches.Match3Report>;
export const match3: Kind<matches.Match3Settings, matches.Match3State, matches.Match3Move, Match3Event, Match3Report> =
  publicKind(match3ForPrograms);

export type LinkLevel = Level<links.LinkSettings>;
export type LinkReport = ReportOf<links.LinkReport>;
export const link: Kind<links.LinkSettings, links.LinkState, links.LinkMove, links.LinkEvent, LinkReport> = publicKind(
  links.link,
);

export type MinesLevel = Level<minefields.MinesSettings>;
export type MinesReport = ReportOf<minefields.MinesReport>;
export const mines: Kind<
  minefields.MinesSettings,
  minefields.MinesState,
  minefields.MinesMove,
  minefields.MinesEvent,
  MinesReport
> = publicKind(minefields.mines);

export type XiangqiLevel = Level<chess.XiangqiSettings>;
export type XiangqiReport = ReportOf<chess.XiangqiReport>;
export const xiangqi: Kind<
  chess.XiangqiSettings,
  chess.XiangqiState,
  chess.XiangqiMove,
  chess.XiangqiEvent,
  XiangqiReport
> = publicKind(chess.xiangqi);

export type TerrainLevel = Level<terrains.TerrainSettings>;
export type TerrainReport = ReportOf<terrains.TerrainReport>;
export const terrain: Kind<
  terrains.TerrainSettings,
  terrains.TerrainState,
  terrains.TerrainMove,
  terrains.TerrainEvent,
  TerrainReport
> = publicKind(terrains.terrain);

export const kinds: readonly Kind[] = [match3, link, mines, xiangqi, terrain];

/** Throws an InputError for a kind that is not built in. */
export function kindNamed(name: string): Kind {
  return requireKindNamed(kinds, name);
}

const scriptedGames: Kind = publicKind(scripted);

export function kindOf(level: Level): Kind {
  return level.kind === scriptedGames.name ? scriptedGames : kindNamed(level.kind);
}
