import { msg } from '../../messages.ts';
import type { SettingValue } from '../../sandbox/script-types.ts';
import {
  choiceColumn,
  numberColumn,
  switchColumn,
  textColumn,
  type Listing,
  type RuleColumn,
  type Setting as StoredSetting,
} from '../listing.ts';
import type { ScriptedReport } from './analysis.ts';
import { isWhole, labelOf, schemaOf, type Setting } from './game.ts';
import { gameOf, paintedPieces, withValue, type ScriptedSettings } from './level.ts';
import { pieceTile } from './pictures.ts';

export const scriptedListing: Listing<ScriptedSettings, ScriptedReport> = {
  rules: (level, context) => gameOf(level, context)?.data.outline.settings.map(columnFor) ?? [],
  rates: [
    {
      name: 'plannerBot',
      label: msg('Planner bot'),
      isOccasional: true,
      read: ({ bots }) => bots && bots.wins / bots.runs,
      games: ({ bots }) => bots?.runs,
    },
    {
      name: 'randomBot',
      label: msg('Random bot'),
      isOccasional: true,
      read: ({ bots }) => bots && bots.randomWins / bots.runs,
      games: ({ bots }) => bots?.runs,
    },
  ],
  pieces(level, context) {
    const game = gameOf(level, context)?.data;
    const painted = new Set(paintedPieces(level).map(({ piece }) => piece));
    return (game?.outline.pieces ?? [])
      .filter(({ name }) => painted.has(name))
      .map((piece) => ({ id: piece.name, label: labelOf(piece), tile: pieceTile(game, piece.name) }));
  },
};

function columnFor(setting: Setting): RuleColumn<ScriptedSettings> {
  const { name, default: initial, choices, min = -Number.MAX_SAFE_INTEGER, max = Number.MAX_SAFE_INTEGER } = setting;
  const schema = schemaOf(setting);
  const stored = <Value extends SettingValue>(usual: Value): StoredSetting<ScriptedSettings, Value> => ({
    name,
    label: labelOf(setting),
    // As in play, a value that no longer fits is replaced by the default.
    get: ({ values }) =>
      Object.hasOwn(values, name) && schema.safeParse(values[name]).success ? (values[name] as Value) : usual,
    set: (settings, value) => withValue(settings, setting, value),
  });
  if (typeof initial === 'number') return numberColumn(stored(initial), { min, max, isWhole: isWhole(setting) });
  if (typeof initial === 'boolean') return switchColumn(stored(initial));
  if (!choices) return textColumn(stored(initial));
  return choiceColumn(stored(initial), Object.fromEntries(choices.map((choice) => [choice, choice])));
}
