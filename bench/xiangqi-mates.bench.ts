import { spawn } from 'node:child_process';
import { basename } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { loadPack } from '../electron/files/exchange/import.ts';
import { findImporter } from '../shared/formats/registry.ts';
import { emptyContext } from '../shared/pack/context.ts';
import { analyzeLevel } from '../shared/puzzles/analyze.ts';
import { formatFen } from '../shared/puzzles/xiangqi/fen.ts';
import { isXiangqi, levelFromFen, setupOf } from '../shared/puzzles/xiangqi/level.ts';
import type { Benchmark } from './measure.ts';
import { gamesEnvironment as env } from './support/fairy-stockfish.ts';
import { randomProblems } from './support/xiangqi-problems.ts';

const NODES = 1_000_000;

interface Attempt {
  isProved: boolean;
  /** Of the processor. */
  seconds: number;
}

function ours(fen: string): Attempt {
  const start = process.cpuUsage();
  const { verdict } = analyzeLevel(levelFromFen(fen), {}, emptyContext);
  const { user, system } = process.cpuUsage(start);
  return { isProved: verdict === 'winnable', seconds: (user + system) / 1e6 };
}

async function theirs(fen: string): Promise<Attempt> {
  const engine = spawn('time', ['-f', '%U %S', 'fairy-stockfish'], { env });
  engine.stdin.write(`uci\nsetoption name UCI_Variant value xiangqi\nposition fen ${fen}\ngo nodes ${NODES}\n`);
  let isProved = false;
  for await (const line of createInterface(engine.stdout)) {
    if (line.includes(' score ')) isProved = / score mate [1-9]/.test(line);
    if (line.startsWith('bestmove')) engine.stdin.end('quit\n');
  }
  const [user, system] = (await text(engine.stderr)).split(' ').map(Number);
  return { isProved, seconds: user + system };
}

// `npm run bench -- xiangqi-mates FILE` takes the problems from a file of any xiangqi format.
export const run: Benchmark = async () => {
  const file = process.argv.slice(2).find((word) => findImporter(word));
  const problems = file
    ? loadPack(file).pack.levels.filter(isXiangqi).map(setupOf).map(formatFen)
    : randomProblems(20, 1);
  const attempts: [Attempt, Attempt][] = [];
  for (const fen of problems) attempts.push([ours(fen), await theirs(fen)]);

  const [own, peer] = [0, 1].map((side) => ({
    proved: attempts.filter((pair) => pair[side].isProved).length,
    seconds: attempts.reduce((sum, pair) => sum + pair[side].seconds, 0) / attempts.length,
  }));
  const source = file ? basename(file) : 'random attacks';
  return [
    {
      work: `Xiangqi wins proved, of ${problems.length} problems (${source})`,
      ours: String(own.proved),
      baseline: `Fairy-Stockfish, a million nodes each: ${peer.proved}`,
      ratio: own.proved / peer.proved,
      target: 'at least 1',
      met: own.proved >= peer.proved,
    },
    {
      work: 'The same, processor time for each problem',
      ours: `${own.seconds.toFixed(2)} s`,
      baseline: `Fairy-Stockfish: ${peer.seconds.toFixed(2)} s`,
      ratio: own.seconds / peer.seconds,
      target: 'at most 1',
      met: own.seconds <= peer.seconds,
    },
  ];
};
