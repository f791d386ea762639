import * as gridText from '../formats/text/grid-text.ts';
import { english } from '../messages.ts';
import type { LevelFormat } from '../pack/kind.ts';
import * as levels from '../pack/level.ts';
import type { PackLocation } from '../pack/write.ts';
import * as file from '../puzzles/pack-file.ts';
import { kindNamed } from '../puzzles/registry.ts';
import * as xiangqi from '../puzzles/xiangqi/index.ts';
import type { Kind } from './kind.ts';
import type { XiangqiLevel } from './kinds.ts';
import { coreLevel, corePack, newLevel, publicPack, type Level, type Pack } from './model.ts';

export type LevelOptions<Settings> = Partial<Omit<Level<Settings>, 'kind' | 'unread'>>;

export interface ReadOptions extends PackLocation {
  /** Called for each repair, such as an id that was used twice and has been renamed. */
  onNote?: (note: string) => void;
}

/** Reads a `.tilepack` of any version. Throws an InputError with the place and the cause. */
export function readPack(bytes: Uint8Array, { folder, onNote }: ReadOptions = {}): Pack {
  const { pack, notes } = file.openPack(bytes, { folder });
  for (const note of notes) onNote?.(english(note));
  return publicPack(pack);
}

/** The same pack always gives the same bytes. */
export function writePack(pack: Pack, location?: PackLocation): Uint8Array {
  return file.writePack(corePack(pack), location);
}

export function createPack(name: string, levels: readonly Level[] = []): Pack {
  return { name, images: [], tilesets: [], definitions: [], levels };
}

/** Planes that are not given start empty, and the other fields take the kind's defaults. */
export function createLevel<Settings>(kind: LevelFormat<Settings>, options?: LevelOptions<Settings>): Level<Settings> {
  return newLevel(levels.createLevel(kind, options), options);
}

/** Reads a text grid, a CSV file or cells pasted from a spreadsheet. Notes say what was left out or repaired. */
export function levelFromText(text: string, kind: Kind): { level: Level; notes: string[] } {
  const { level, notes } = gridText.levelFromText(text, kindNamed(kind.name));
  return { level: newLevel(level), notes: notes.map(english) };
}

/** With tabs between the cells, as by default, it pastes into a spreadsheet. */
export function levelToText(level: Level, delimiter?: '\t' | ','): string {
  return gridText.levelToText(coreLevel(level), delimiter);
}

export function levelFromFen(
  fen: string,
  options?: Omit<LevelOptions<Partial<xiangqi.XiangqiSettings>>, 'planes'>,
): XiangqiLevel {
  return newLevel(xiangqi.levelFromFen(fen, options), options);
}
