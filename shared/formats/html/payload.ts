import { memoize } from '../../memoize.ts';
import { contextOf, type PackContext } from '../../pack/context.ts';
import type { Level } from '../../pack/model.ts';
import { readLevel } from '../../pack/read.ts';
import { readPack } from '../../puzzles/pack-file.ts';
import type { PlayOptions } from '../../puzzles/play-options.ts';
import { kinds } from '../../puzzles/registry.ts';
import { encodeText } from '../../text.ts';

/** The id of the JSON script element that the export fills in and the page reads. */
export const PAYLOAD_ELEMENT = 'payload';

/** PNG files in base 64, by picture id. */
export type EmbeddedImages = [id: string, png: string][];

/** A level in which a game begins. */
export interface MenuEntry {
  /** Its place among the payload's levels. */
  index: number;
  /** Wins and attempts are kept under it. */
  fingerprint: string;
  /** The indices of the levels that are linked to it, if any. */
  linked?: number[];
}

/** What a playable pack's page plays. */
export interface PlayerPayload {
  /** The text of a `.tilepack` that has no levels and refers to no file. */
  pack: string;
  /** As a pack's file has them. */
  levels: Pick<Level, 'id' | 'uid' | 'name' | 'group'>[];
  menu: MenuEntry[];
  options: PlayOptions;
  builtIn: EmbeddedImages;
  /** The pack's own pictures. */
  images: EmbeddedImages;
}

/** A level on the menu. The rest of it is read when it is first needed, so a pack of any size opens at once. */
export interface ListedLevel extends Pick<Level, 'id' | 'uid' | 'name' | 'group'> {
  fingerprint: string;
  /** These give the same object every time. */
  level(): Level;
  context(): PackContext;
}

export interface PlayablePack {
  name: string;
  context: PackContext;
  levels: ListedLevel[];
  options: PlayOptions;
}

export function openPayload(payload: PlayerPayload): PlayablePack {
  const pack = readPack(encodeText(payload.pack));
  const context = contextOf(pack);
  const read = memoize((stored: object) => readLevel(stored, kinds));
  const levelAt = (index: number): Level => read(payload.levels[index]);
  const contextWith = memoize((linked: number[]): PackContext => ({ ...context, linked: linked.map(levelAt) }));
  const levels = payload.menu.map(({ index, fingerprint, linked }): ListedLevel => {
    const { id, uid, name, group } = payload.levels[index];
    return {
      ...{ id, uid, name, group, fingerprint },
      level: () => levelAt(index),
      context: () => (linked ? contextWith(linked) : context),
    };
  });
  return { name: pack.name, context, levels, options: payload.options };
}
