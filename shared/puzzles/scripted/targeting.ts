import { msg } from '../../messages.ts';
import { logOdds, stopsIn, type Knob, type Range, type Reading, type Targeting } from '../targeting.ts';
import type { ScriptedReport } from './analysis.ts';
import { isWhole, labelOf, type Outline, type Setting } from './game.ts';
import { gameOf, settingValues, withValue, type ScriptedLevel, type ScriptedSettings } from './level.ts';

/** The most values that tuning tries for one setting. A wider range gets longer steps. */
const MOST_STOPS = 200;

/** Targets are plain difficulties: how the length of a win goes with its difficulty differs from game to game. */
export const scriptedTargeting: Targeting<ScriptedSettings, ScriptedReport> = {
  caveat: msg(
    'In a scripted game without chance, difficulty mostly follows how many positions the solver searches. A setting such as a move limit changes it little, so edit the board or try Variations.',
  ),
  read({ bots, replay }): Omit<Reading, 'difficulty'> {
    if (!bots) return { features: { shortestWin: -Math.log(1 + (replay?.moves.length ?? 0)) } };
    const { runs, wins, randomWins } = bots;
    return { games: runs, features: { plannerBot: logOdds(wins / runs), randomBot: logOdds(randomWins / runs) } };
  },
  knobs(level, context) {
    const outline = gameOf(level, context)?.data.outline;
    const numeric = outline?.settings.filter((setting) => typeof setting.default === 'number') ?? [];
    return outline ? numeric.map((setting) => settingKnob(level, outline, setting)) : [];
  },
};

function settingKnob(level: ScriptedLevel, outline: Outline, setting: Setting): Knob<ScriptedSettings> {
  const { name, min, max, step = isWhole(setting) ? 1 : 0.01 } = setting;
  const label = labelOf(setting);
  const valueIn = ({ settings }: ScriptedLevel): number => Number(settingValues(settings, outline)[name]);
  const initial = Number(setting.default);
  const reach = Math.max(Math.abs(initial), 10 * step);
  const usual: Range = [min ?? (initial < 0 ? initial - reach : 0), max ?? initial + reach];
  return {
    name,
    label,
    limits: [min ?? -Number.MAX_SAFE_INTEGER, max ?? Number.MAX_SAFE_INTEGER],
    usual,
    hasFractions: !isWhole(setting),
    // Without both ends, nothing says which values the script can bear.
    byDefault: min !== undefined && max !== undefined,
    harder: 'unknown',
    value: valueIn(level),
    stops: (range) => stopsIn(range, step * Math.max(1, Math.ceil((range[1] - range[0]) / step / MOST_STOPS))),
    turn: (turned, value) => ({ ...turned, settings: withValue(turned.settings, setting, value) }),
    describe: (turned) => msg('{label}: {value, number}', { label, value: valueIn(turned) }),
    describeChange: (before, after) =>
      msg('{label}: {from, number} → {to, number}', { label, from: valueIn(before), to: valueIn(after) }),
  };
}
