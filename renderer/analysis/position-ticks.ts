const MOST_TICKS = 20;
const STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500];

/** The level numbers that label an axis: all of a few, and round ones of many. */
export function positionTicks(first: number, last: number): number[] {
  const step = STEPS.find((each) => last - first < each * MOST_TICKS) ?? 1000;
  const start = Math.ceil(first / step) * step;
  return Array.from({ length: Math.floor((last - start) / step) + 1 }, (_, index) => start + index * step);
}
