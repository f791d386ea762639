import { paintedBoard, type Board } from '../shared/puzzles/link/board.ts';
import { levelFromCells } from '../shared/puzzles/link/cells.ts';
import { playAtRandom } from '../shared/puzzles/link/random-play.ts';
import { solve } from '../shared/puzzles/link/solver/solve.ts';
import { Random } from '../shared/random.ts';
import { ms, percentile, type Benchmark, type Result } from './measure.ts';

const [WIDTH, HEIGHT, COPIES] = [18, 8, 4];
const DEALS = 1000;
const RANDOM_PLAYS = 50;

/** Shuffled blindly, unlike a level's own deal, so that some cannot be cleared. */
function randomDeal(seed: number): Board {
  const tiles = Random.seeded(seed).shuffle(
    Array.from({ length: WIDTH * HEIGHT }, (_, at) => 1 + Math.floor(at / COPIES)),
  );
  const rows = Array.from({ length: HEIGHT }, (_, y) => tiles.slice(y * WIDTH, (y + 1) * WIDTH));
  return paintedBoard(levelFromCells(rows));
}

function clearsByLuck(board: Board, seed: number): boolean {
  const random = Random.seeded(seed);
  return Array.from({ length: RANDOM_PLAYS }).some(() => playAtRandom(board, random));
}

function measure(): Result {
  const boards = Array.from({ length: DEALS }, (_, seed) => randomDeal(seed));
  const solved = boards.map((board) => {
    const start = performance.now();
    return { finding: solve(board), time: performance.now() - start };
  });
  const decided = solved.filter(({ finding, time }) => finding !== 'unknown' && time <= 1000).length;
  const impossible = solved.filter(({ finding }) => finding === 'impossible').length;
  const slow = percentile(
    solved.map(({ time }) => time),
    0.99,
  );
  const lucky = boards.filter(clearsByLuck).length;
  const share = (deals: number): string => `${(100 * deals) / DEALS}%`;
  return {
    work: '1,000 random 18×8 link deals, four of each picture, no gravity',
    ours: `${share(decided)} decided within a second (${share(impossible)} impossible; 99th percentile ${ms(slow)})`,
    baseline: `the best of ${RANDOM_PLAYS} random plays clears ${share(lucky)}`,
    ratio: decided / lucky,
    target: '99% decided within a second each',
    met: decided >= 0.99 * DEALS,
  };
}

export const run: Benchmark = () => [measure()];
