const MOST_TICKS = 20;
const STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000];
/** In pixels. */
const DIGIT_WIDTH = 7;
const LABEL_GAP = 10;

/** The level numbers that label an axis `width` pixels long: all of a few, and round ones of many. */
export function positionTicks(first: number, last: number, width: number): number[] {
  const most = Math.min(MOST_TICKS, width / (String(last).length * DIGIT_WIDTH + LABEL_GAP));
  const step = STEPS.find((each) => last - first < each * most) ?? 5000;
  const start = Math.ceil(first / step) * step;
  return Array.from({ length: Math.floor((last - start) / step) + 1 }, (_, index) => start + index * step);
}
