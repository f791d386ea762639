import type { PlayerModel } from '../../puzzles/player-fit.ts';
import { dot } from './predict.ts';

/** One row of a weighted least-squares problem. Its first input is the constant 1. */
export interface Row {
  inputs: readonly number[];
  output: number;
  weight: number;
}

/** All that least squares needs of its rows. A row can be taken out again, which makes leaving one out cheap. */
export interface Sums {
  rows: number;
  inputs: number[][];
  mixed: number[];
  outputs: number;
}

export interface Line extends Pick<PlayerModel, 'weights' | 'covariance'> {
  /** The places of the inputs that it uses. */
  used: number[];
}

/** Keeps a matrix invertible where two inputs are collinear. */
const RIDGE = 1e-6;

export function sumsOf(rows: readonly Row[]): Sums {
  const zeros = rows[0].inputs.map(() => 0);
  const none = { rows: 0, inputs: zeros.map(() => zeros), mixed: zeros, outputs: 0 };
  return rows.reduce((sums, row) => counted(sums, row, 1), none);
}

export function without(sums: Sums, row: Row): Sums {
  return counted(sums, row, -1);
}

/**
 * Of the lines through each choice of inputs, the one that the Bayesian information criterion prefers. A line that
 * falls with any input is skipped, so that tuning toward easier never predicts harder.
 */
export function bestLine(sums: Sums): Line {
  const places = [...sums.mixed.keys()].slice(1);
  const choices = places.reduce((all, place) => [...all, ...all.map((choice) => [...choice, place])], [[0]]);
  const lines = choices.map((used) => {
    const covariance = inverse(
      used.map((row) => used.map((column) => sums.inputs[row][column] + (row === column ? RIDGE : 0))),
    );
    const mixed = used.map((place) => sums.mixed[place]);
    const weights = covariance.map((row) => dot(row, mixed));
    const unexplained = Math.max(RIDGE, sums.outputs - dot(weights, mixed));
    const score = sums.rows * Math.log(unexplained) + used.length * Math.log(sums.rows);
    return { used, weights, covariance, score };
  });
  return lines
    .filter(({ weights }) => weights.slice(1).every((weight) => weight > 0))
    .reduce((best, line) => (line.score < best.score ? line : best));
}

function counted(sums: Sums, { inputs, output, weight }: Row, times: number): Sums {
  const added = weight * times;
  return {
    rows: sums.rows + times,
    inputs: sums.inputs.map((row, y) => row.map((sum, x) => sum + added * inputs[x] * inputs[y])),
    mixed: sums.mixed.map((sum, x) => sum + added * inputs[x] * output),
    outputs: sums.outputs + added * output ** 2,
  };
}

/** Gauss-Jordan elimination. The matrix is positive definite, so no rows need swapping. */
function inverse(matrix: readonly number[][]): number[][] {
  let rows = matrix.map((row, y) => [...row, ...row.map((_, x) => Number(x === y))]);
  for (const pivot of matrix.keys()) {
    const unit = rows[pivot].map((value) => value / rows[pivot][pivot]);
    rows = rows.map((row, y) => (y === pivot ? unit : row.map((value, x) => value - row[pivot] * unit[x])));
  }
  return rows.map((row) => row.slice(matrix.length));
}
