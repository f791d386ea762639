import { execFileSync } from 'node:child_process';
import { OPENING_FEN, parseFen } from '../shared/puzzles/xiangqi/fen.ts';
import { perft } from '../shared/puzzles/xiangqi/search/perft.ts';
import { timeInTurn, type Benchmark } from './measure.ts';
import { gamesEnvironment as env } from './support/fairy-stockfish.ts';

const DEPTH = 4;

function fairyStockfish(command: string): string {
  const input = `uci\nsetoption name UCI_Variant value xiangqi\nposition startpos\n${command}\nquit\n`;
  return execFileSync('fairy-stockfish', { input, env, encoding: 'utf8' });
}

// Both count the legal moves at the last ply without making them, on one thread and with no table.
export const run: Benchmark = async () => {
  const setup = parseFen(OPENING_FEN);
  const nodes = perft(setup, DEPTH);
  if (!fairyStockfish(`go perft ${DEPTH}`).includes(`Nodes searched: ${nodes}\n`)) {
    throw new Error(`Fairy-Stockfish does not count ${nodes} nodes`);
  }
  const [ours, theirs, theirStartUp] = await timeInTurn(
    7,
    () => perft(setup, DEPTH),
    () => fairyStockfish(`go perft ${DEPTH}`),
    () => fairyStockfish('go perft 1'),
  );
  const speed = (milliseconds: number): string => `${(nodes / milliseconds / 1000).toFixed(1)} million nodes/s`;
  const ratio = (theirs - theirStartUp) / ours;
  return [
    {
      work: `Xiangqi perft ${DEPTH}, start position`,
      ours: speed(ours),
      baseline: `Fairy-Stockfish, less its start-up: ${speed(theirs - theirStartUp)}`,
      ratio,
      target: 'at least 1',
      met: ratio >= 1,
    },
  ];
};
