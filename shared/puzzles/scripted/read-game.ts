import { z } from 'zod';
import { InputError, within } from '../../errors.ts';
import { validate } from '../../json.ts';
import { msg } from '../../messages.ts';
import { derivedUid } from '../../pack/uids.ts';
import { withSandbox } from '../../sandbox/sandbox.ts';
import type { Script } from '../../sandbox/script.ts';
import {
  findPiece,
  gameType,
  labelOf,
  layersOf,
  MAX_LAYERS,
  MAX_PIECES,
  outlineFields,
  schemaOf,
  settingSchema,
  type GameDefinition,
  type Outline,
} from './game.ts';
import { gameDriver } from './guest/driver.ts';

const RULES = ['start', 'moves', 'play', 'outcome', 'view'];

const text = z.string().min(1);

const membersSchema = z.object({
  ...outlineFields,
  label: text.optional(),
  layers: z.record(text, z.array(text)),
  pieces: z.record(z.string(), z.strictObject({ label: text.optional(), picture: text.optional() })).default({}),
  settings: z
    .record(
      text,
      z.preprocess((value) => (typeof value === 'object' ? value : { default: value }), settingSchema),
    )
    .default({}),
  functions: z.array(z.string()),
});

/** Loads a script to learn its pieces and settings. Two scripts of one name are versions of one game. */
export function readGame(script: Script): GameDefinition {
  const members = withSandbox(script, gameDriver, (sandbox) => sandbox.call('outline', null, membersSchema));
  const outline = within(script.file, () => outlineOf(members));
  const { type } = gameType;
  return { uid: derivedUid(type, outline.name), type, name: labelOf(members), data: { outline, pictures: {}, script } };
}

function outlineOf(members: z.infer<typeof membersSchema>): Outline {
  const { name, description, legend, board, ground, size, input, layers, functions } = members;
  const missing = RULES.filter((rule) => !functions.includes(rule));
  const isPlayed = missing.length < RULES.length;
  if (isPlayed && missing.length > 0) throw new InputError(msg('a game with rules also needs {missing}', { missing }));
  if (isPlayed && !input) throw new InputError(msg('a game with rules needs one: arrows, tap or drag'), ['input']);

  const looks = new Map(Object.entries(members.pieces));
  const outline: Outline = {
    ...{ name, description, legend, board, ground, size, input: isPlayed ? input : undefined },
    pieces: Object.entries(layers).flatMap(([layer, names]) =>
      names.map((piece) => ({ name: piece, layer, ...looks.get(piece) })),
    ),
    settings: Object.entries(members.settings).map(([setting, options]) => ({ name: setting, ...options })),
    generates: functions.includes('generate') || undefined,
  };
  requireValidOutline(outline);
  for (const piece of looks.keys()) within('pieces', () => requirePiece(outline, piece));
  // Goes through JSON, so that it equals the outline of a reopened pack.
  return JSON.parse(JSON.stringify(outline)) as Outline;
}

export function requireValidOutline(outline: Outline): void {
  const { pieces, legend, settings, board } = outline;
  within('layers', () => {
    if (pieces.length > MAX_PIECES || layersOf(outline).length > MAX_LAYERS) {
      const limits = { layers: MAX_LAYERS, pieces: MAX_PIECES };
      throw new InputError(msg('a game has at most {layers} layers and {pieces} pieces', limits));
    }
    const twice = pieces.find((piece) => findPiece(outline, piece.name) !== piece);
    if (twice) throw new InputError(msg('the piece "{name}" is listed twice', { name: twice.name }));
  });
  for (const [character, names] of Object.entries(legend)) {
    within(`legend[${JSON.stringify(character)}]`, () => {
      if ([...character].length !== 1) throw new InputError(msg('it must be one character'));
      if (!names && !board) throw new InputError(msg('only a game with a board has blank cells'));
      const used = (names ?? []).map((name) => requirePiece(outline, name).layer);
      if (new Set(used).size < used.length) throw new InputError(msg('a cell holds at most one piece of each layer'));
    });
  }
  for (const setting of settings) {
    within(`settings.${setting.name}.default`, () => validate(schemaOf(setting), setting.default));
  }
}

export function requirePiece(outline: Outline, name: string): Outline['pieces'][number] {
  const piece = findPiece(outline, name);
  if (piece) return piece;
  const names = outline.pieces.map((each) => each.name);
  throw new InputError(msg('"{name}" is not a piece of this game; use {names}', { name, names }));
}
