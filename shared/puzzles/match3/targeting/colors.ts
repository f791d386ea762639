import { clamp } from '../../../clamp.ts';
import { msg } from '../../../messages.ts';
import { sumOf } from '../../../sum.ts';
import { stopsIn, type Knob } from '../../targeting.ts';
import { colorNames, colorNumber, type ColorName } from '../colors.ts';
import { MAX_WEIGHT, MIN_COLORS, spawningColors, type Match3Level, type Match3Settings } from '../settings.ts';

/** A colour that is rarer than this only leaves stray gems that nobody can match. */
const RAREST = 0.4;

/** A whole colour is a huge step, so the last one may be rarer than the others: at 4.6, the fifth has 60% of their weight. */
export function colorsKnob(level: Match3Level): Knob<Match3Settings> {
  const order = colorsByPriority(level);
  return {
    name: 'colors',
    label: msg('Colours // how many'),
    limits: [MIN_COLORS, colorNames.length],
    usual: [4, 6],
    byDefault: false,
    harder: 'higher',
    value: countOf(level.settings, order),
    stops: (range) => stopsIn(range, 0.1).filter((count) => shareOfLast(count) >= RAREST),
    turn: (turned, count) => ({
      ...turned,
      settings: { ...turned.settings, weights: weightsFor(level.settings, order, count) },
    }),
    describe({ settings }) {
      const count = countOf(settings, order);
      const values = { n: Math.ceil(count), share: shareOfLast(count) };
      return values.share < 1
        ? msg('{n, number} colours, one at {share, number, percent}', values)
        : msg('{n, number} colours', values);
    },
  };
}

/** The colours that spawn come first: those of goals, then those that are painted, then the common ones. */
function colorsByPriority({ settings, planes }: Match3Level): ColorName[] {
  const painted = new Set<number>(planes.pieces?.cells);
  const claim = (color: ColorName): number => {
    if (settings.weights[color] === 0) return 0;
    const isGoal = settings.goals.some((goal) => goal.type === 'collect' && goal.color === color);
    return (2 * Number(isGoal) + Number(painted.has(colorNumber(color)))) * MAX_WEIGHT + settings.weights[color];
  };
  return colorNames.toSorted((a, b) => claim(b) - claim(a));
}

function shareOfLast(count: number): number {
  return Math.round((count - Math.ceil(count) + 1) * 10) / 10;
}

/** The mean weight of the colours that spawn, except the last one. */
function usualWeight(settings: Match3Settings, order: readonly ColorName[]): number {
  const others = order.slice(0, Math.max(1, spawningColors(settings).length - 1));
  return sumOf(others, (color) => settings.weights[color]) / others.length;
}

function countOf(settings: Match3Settings, order: readonly ColorName[]): number {
  const { length } = spawningColors(settings);
  if (length === 0) return 0;
  const tenths = Math.round((10 * settings.weights[order[length - 1]]) / usualWeight(settings, order));
  return (10 * (length - 1) + clamp(tenths, 1, 10)) / 10;
}

function weightsFor(settings: Match3Settings, order: readonly ColorName[], count: number): Match3Settings['weights'] {
  const [last, lastToday] = [Math.ceil(count) - 1, spawningColors(settings).length - 1];
  const usual = usualWeight(settings, order);
  // Weights are whole numbers, so small ones cannot give tenths.
  const factor = shareOfLast(count) < 1 && usual < 5 ? 10 : 1;
  const weightOf = (color: ColorName): number => {
    const place = order.indexOf(color);
    if (place >= last) return place === last ? usual * shareOfLast(count) : 0;
    return place < lastToday ? settings.weights[color] : Math.max(usual, settings.weights[color]);
  };
  const weights = colorNames.map((color) => [color, Math.min(MAX_WEIGHT, Math.round(factor * weightOf(color)))]);
  return Object.fromEntries(weights) as Match3Settings['weights'];
}
