import { msg, type Localizable } from '../../../messages.ts';
import { outlineFields, outlineRecipeLike, type OutlineRecipe } from '../../board/outlines/recipe.ts';
import type { Basis, Brief } from '../../generation.ts';
import { rangeOf, type PieceUse, type Range, type RecipeField, type RecipeFields } from '../../recipe.ts';
import { findGame, hasRules, isWhole, labelOf, type GameDefinition, type Outline, type Setting } from '../game.ts';
import { levelData, settingValues, type ScriptedSettings } from '../level.ts';
import { pieceTile } from '../pictures.ts';
import { countOf, sketchOf, type Sketch } from './sketch.ts';
import { borderPiece, byFrequency, wallingOf } from './walls.ts';

export interface ScriptedRecipe extends OutlineRecipe {
  /** Only for a script that has `generate`. */
  ownGenerator?: boolean;
  pieces: readonly PieceUse[];
  /** `auto`, `none`, or `piece.` and a piece's name. */
  wall: string;
  border: boolean;
  /** By piece. */
  [count: `count.${string}`]: Range;
  /** By whole-number setting. */
  [setting: `setting.${string}`]: Range;
}

export type ScriptedBrief = Brief<ScriptedSettings, ScriptedRecipe>;

const SIDES: Range = [1, 32];
const USUAL_SIZE = { width: [6, 17], height: [6, 14] } as const;
const MOST_OF_A_PIECE = 999;
const LARGEST_SETTING = 9999;

export function scriptedFields({ settings, context }: Basis<ScriptedSettings>): RecipeFields {
  const game = findGame(settings.game, context)?.data;
  if (!game) return {};
  const { outline } = game;
  const { size } = outline;
  const pieces = outline.pieces.map((piece) => ({
    id: piece.name,
    label: labelOf(piece),
    icon: pieceTile(game, piece.name),
  }));
  const values = settingValues(settings, outline);
  const ownGenerator: RecipeField = {
    type: 'toggle',
    label: msg('Use the script’s generator'),
    hint: msg('It is given the size and the settings, and decides the shape and the counts itself.'),
    initial: true,
  };
  const counts = pieces.map(({ id, label }): [string, RecipeField] => [
    `count.${id}`,
    { type: 'range', label: msg('Count: {piece}', { piece: label }), min: 0, max: MOST_OF_A_PIECE, initial: [0, 99] },
  ]);
  const numbers = tunableSettings(outline).map((setting): [string, RecipeField] => {
    const value = Number(values[setting.name]);
    const { min = Math.min(0, value), max = Math.max(LARGEST_SETTING, value) } = setting;
    const bounds = { min: Math.ceil(min), max: Math.floor(max) };
    return [
      `setting.${setting.name}`,
      { type: 'range', label: labelOf(setting), hint: setting.hint, ...bounds, initial: [value, value] },
    ];
  });
  const sides: Range = [SIDES[0], Math.max(SIDES[1], (size?.width ?? 0) + 2, (size?.height ?? 0) + 2)];
  return {
    ...(outline.generates && { ownGenerator }),
    ...outlineFields(sides, {
      ...(size ? { width: [size.width, size.width], height: [size.height, size.height] } : USUAL_SIZE),
      outlines: 'shapes',
    }),
    wall: {
      type: 'choice',
      label: msg('Wall piece'),
      hint: msg('It shapes the level, and stands in symmetric groups. Its count leaves out the border.'),
      options: [
        { id: 'auto', label: msg('Find it by playing') },
        { id: 'none', label: msg('None') },
        ...pieces.map(({ id, label }) => ({ id: `piece.${id}`, label })),
      ],
      initial: 'auto',
    },
    border: { type: 'toggle', label: msg('Border of walls'), initial: !outline.board },
    pieces: { type: 'pieces', label: msg('Pieces'), options: pieces, initial: pieces.map(({ id }) => ({ id })) },
    ...Object.fromEntries([...counts, ...numbers]),
  };
}

export function scriptedRecipeLike(basis: Basis<ScriptedSettings>): Partial<ScriptedRecipe> {
  const outline = findGame(basis.settings.game, basis.context)?.data.outline;
  if (!outline) return {};
  const models = modelsOf(basis, outline);
  const names = outline.pieces.map(({ name }) => name);
  const wall = borderPiece(models, names);
  const wallings = models.map((model) => wallingOf(model, wall));
  const countIn = (piece: string): number[] =>
    models.map((model, index) => (piece === wall ? wallings[index].inner.length : countOf(model, piece)));
  const { outlines } = outlineRecipeLike(wallings.map(({ room }) => room));
  // Without a border, the commonest piece is the likeliest to be the wall.
  const solid = wall ?? (outline.board ? '' : byFrequency(models, names)[0]);
  const openCells = models.map((model, index) => {
    const { room } = wallings[index];
    return { ...room, cells: room.cells.map((isRoom, cell) => Number(isRoom && !model.cells[cell]?.includes(solid))) };
  });
  const { symmetry } = outlineRecipeLike(openCells);
  const ranges = [
    ...names.map((piece) => [`count.${piece}`, rangeOf(countIn(piece))] as const),
    ...tunableSettings(outline).map(
      ({ name }) => [`setting.${name}`, rangeOf(models.map(({ settings }) => Number(settings[name])))] as const,
    ),
  ];
  return {
    ...{ outlines, symmetry, border: wall !== undefined, wall: wall === undefined ? 'auto' : `piece.${wall}` },
    width: usualRange(models.map(({ width }) => width)),
    height: usualRange(models.map(({ height }) => height)),
    pieces: names.filter((piece) => models.some((model) => countOf(model, piece) > 0)).map((id) => ({ id })),
    ...Object.fromEntries(ranges),
  };
}

export function refuseScripted(
  recipe: ScriptedRecipe,
  { settings, context }: Basis<ScriptedSettings>,
): Localizable | undefined {
  const game = findGame(settings.game, context);
  if (!game) return msg('The game of these levels is not in this pack.');
  if (!hasRules(game))
    return msg('{game} has no rules, so nothing can tell whether a level can be won. Give it a script that plays.', {
      game: game.name,
    });
  return recipe.pieces.length === 0 ? msg('Choose at least one piece.') : undefined;
}

/** Call it only after `refuse` has accepted the basis. */
export function gameFor({ settings, context }: Basis<ScriptedSettings>): GameDefinition {
  const game = findGame(settings.game, context);
  if (!game) throw new Error('A basis without its game is refused');
  return game;
}

/** Those of the basis' own game. */
export function modelsOf({ settings, models }: Basis<ScriptedSettings>, outline: Outline): Sketch[] {
  return models
    .filter((model) => model.settings.game === settings.game)
    .map((model) => sketchOf(levelData(model, outline)));
}

export function tunableSettings({ settings }: Outline): Setting[] {
  return settings.filter(isWhole);
}

/** Leaves out the largest tenth, as one huge level in a collection says little about the rest. */
function usualRange(values: readonly number[]): Range {
  return rangeOf(values.toSorted((a, b) => a - b).slice(0, values.length - Math.floor(values.length / 10)));
}
