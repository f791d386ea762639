import { z } from 'zod';
import { cellAt, rowsOf, type Size } from '../../grid/grid.ts';
import { boundsOf, forEachCell } from '../../grid/rect.ts';
import type { PackContext } from '../../pack/context.ts';
import type { LevelFormat } from '../../pack/kind.ts';
import { MAX_LEGEND } from '../../pack/legend.ts';
import type { Level } from '../../pack/model.ts';
import { NUMBER_SYMBOLS, optionalPlane, type PlaneSpec } from '../../pack/plane.ts';
import { scriptLinkType } from '../../sandbox/script.ts';
import type { PlacedPiece, SettingValue } from '../../sandbox/script-types.ts';
import { formatScriptType } from '../../sandbox/format-script.ts';
import { defaultBoardSettings } from '../board/mask.ts';
import { playerFitType } from '../player-fit.ts';
import { savedRecipeType } from '../saved-recipe.ts';
import {
  findGame,
  gameType,
  layersOf,
  MAX_LAYERS,
  MAX_SIDE,
  schemaOf,
  valueSchema,
  type GameDefinition,
  type Outline,
  type Setting,
} from './game.ts';
import type { LevelData } from './guest/runner.ts';

/**
 * A cell's pieces are stored by name, in these slots. A piece's layer is what the current script says, whichever slot
 * it is in, so a script can rename, reorder and drop its layers without a change to any level.
 */
export const SLOTS: readonly string[] = Array.from({ length: MAX_LAYERS }, (_, index) => `pieces${index + 1}`);

/** Marks the cells that are not part of a board. */
export const BLANKS = 'blanks';

export const LEGEND = 'pieces';

const settingsSchema = z.strictObject({
  /** The uid of the game's definition. */
  game: z.string(),
  /** The game's settings that this level has set. The others follow the script's defaults. */
  values: z.record(z.string(), valueSchema).default({}),
  /** For a game on a board. */
  skin: z.string().optional(),
  /** The legend of the slots. */
  pieces: z.array(z.string()).max(MAX_LEGEND).optional(),
});

export type ScriptedSettings = z.infer<typeof settingsSchema>;
export type ScriptedLevel = Level<ScriptedSettings>;

const planes: readonly PlaneSpec[] = [
  { name: BLANKS, values: { symbols: '.x' }, optional: true },
  ...SLOTS.map((name) => ({
    name,
    values: { symbols: NUMBER_SYMBOLS, max: MAX_LEGEND },
    optional: true,
    legend: LEGEND,
  })),
];

export const scriptedFormat: LevelFormat<ScriptedSettings> = {
  name: 'scripted',
  size: { initial: { width: 8, height: 8 }, min: { width: 1, height: 1 }, max: { width: MAX_SIDE, height: MAX_SIDE } },
  settingsSchema,
  defaultSettings: { game: '', values: {} },
  planes: () => planes,
  references: (settings, map) => ({
    ...settings,
    game: settings.game && map('definition', settings.game),
    ...(settings.skin !== undefined && { skin: map('tileset', settings.skin) }),
  }),
  definitionTypes: [gameType, formatScriptType, scriptLinkType, playerFitType, savedRecipeType],
};

export function isScripted(level: Level): level is ScriptedLevel {
  return level.kind === scriptedFormat.name && !level.unread;
}

export function gameOf({ settings }: ScriptedLevel, context: PackContext): GameDefinition | undefined {
  return findGame(settings.game, context);
}

/** What a new level of this game starts with. */
export function startingLevel({ uid, data: { outline } }: GameDefinition): Size & { settings: ScriptedSettings } {
  const settings = { game: uid, values: {}, ...(outline.board && defaultBoardSettings) };
  return { ...(outline.size ?? scriptedFormat.size.initial), settings };
}

/** The name of the piece in a slot of a cell. */
export function pieceIn(level: ScriptedLevel, slot: string, x: number, y: number): string | undefined {
  const plane = optionalPlane(level, slot);
  const value = plane ? cellAt(plane, x, y) : 0;
  return value ? level.settings.pieces?.[value - 1] : undefined;
}

export function piecesAt(level: ScriptedLevel, x: number, y: number): string[] {
  return SLOTS.flatMap((slot) => pieceIn(level, slot, x, y) ?? []);
}

export function isBlank(level: ScriptedLevel, x: number, y: number): boolean {
  const plane = optionalPlane(level, BLANKS);
  return plane !== undefined && cellAt(plane, x, y) > 0;
}

/** All that is painted, in reading order, whether or not the game knows it. */
export function paintedPieces(level: ScriptedLevel): PlacedPiece[] {
  const slots = SLOTS.filter((slot) => optionalPlane(level, slot));
  const pieces: PlacedPiece[] = [];
  forEachCell(boundsOf(level), (x, y) => {
    for (const slot of slots) {
      const piece = pieceIn(level, slot, x, y);
      if (piece !== undefined) pieces.push({ piece, x, y });
    }
  });
  return pieces;
}

/** A value that no longer fits its setting is replaced by the default. */
export function settingValues({ values }: ScriptedSettings, { settings }: Outline): Record<string, SettingValue> {
  return Object.fromEntries(
    settings.map((setting) => {
      const own = Object.hasOwn(values, setting.name)
        ? schemaOf(setting).safeParse(values[setting.name]).data
        : undefined;
      return [setting.name, own ?? setting.default];
    }),
  );
}

/** A value that equals the default is not stored, so it follows later changes to the script. */
export function withValue(settings: ScriptedSettings, setting: Setting, value: SettingValue): ScriptedSettings {
  const values = Object.entries({ ...settings.values, [setting.name]: value }).filter(
    ([name]) => name !== setting.name || value !== setting.default,
  );
  return { ...settings, values: Object.fromEntries(values) };
}

/** Without the skin, and with only the values that the game uses in place of its defaults. */
export function canonicalSettings(settings: ScriptedSettings, context: PackContext): ScriptedSettings {
  const outline = findGame(settings.game, context)?.data.outline;
  if (!outline) return settings;
  const values = settingValues(settings, outline);
  const bare: ScriptedSettings = { ...settings, skin: undefined, values: {} };
  return outline.settings.reduce((each, setting) => withValue(each, setting, values[setting.name]), bare);
}

/** The level as its script sees it. */
export function levelData(level: ScriptedLevel, outline: Outline): LevelData {
  const layers = layersOf(outline);
  const depths = new Map(outline.pieces.map(({ name, layer }) => [name, layers.indexOf(layer)]));
  const depthOf = ({ piece }: PlacedPiece): number => depths.get(piece) ?? -1;
  return {
    width: level.width,
    height: level.height,
    settings: settingValues(level.settings, outline),
    pieces: paintedPieces(level)
      .filter((piece) => depthOf(piece) >= 0)
      .sort((a, b) => depthOf(a) - depthOf(b)),
    ...(outline.board && { mask: rowsOf(level, (x, y) => Number(!isBlank(level, x, y))) }),
  };
}
