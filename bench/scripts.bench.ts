import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { z } from 'zod';
import { resources } from '../electron/files/resources.ts';
import { enableScripts, readScript } from '../electron/files/scripts.ts';
import { gameDriver, type AnalysisJob } from '../shared/puzzles/scripted/guest/driver.ts';
import { readGame } from '../shared/puzzles/scripted/read-game.ts';
import { setupOf, withGame } from '../shared/puzzles/scripted/sandboxed-game.ts';
import { readLevels } from '../shared/puzzles/scripted/text.ts';
import { timeInTurn, type Benchmark } from './measure.ts';

const STATES = 30_000;

/** Too open to be won within that many states. */
const ROOM = ['##########', '#@-------#', '#-$-$-$--#', '#--------#', '#-$---..-#', '#-----..-#', '##########'];

const job: AnalysisJob = {
  seed: 1,
  budget: { breadth: STATES, best: 0, survey: 0, spare: 0, work: 1e9 },
  runs: 1,
  botWork: null,
  candidates: [],
};

const undecided = z.object({ solved: z.object({ finding: z.literal('undecided') }) });

export const run: Benchmark = async () => {
  const path = join(resources.root, 'examples/sokoban.game.js');
  await enableScripts();
  const game = readGame(readScript(path));
  const [level] = readLevels(ROOM.join('\n'), game, 'room').levels;
  const setup = setupOf(level, { tilesets: [], definitions: [game] });

  const script = ((await import(pathToFileURL(path).href)) as { default: never }).default;
  const [drive, ...helpers] = gameDriver;
  const inNode = (): void => {
    const methods = drive(script, ...(helpers as never[])) as Record<string, (input: unknown) => unknown>;
    methods.open(setup.level);
    methods.analyse(job);
    undecided.parse(methods.resume({ steps: Infinity, work: 0 }));
  };
  const inSandbox = (): unknown => withGame(setup, (running) => running.run('analyse', job, undecided));

  const [ours, baseline] = (await timeInTurn(3, inSandbox, inNode)).map((time) => (1000 * STATES) / time);
  const rate = (states: number): string => `${(100 * Math.round(states / 100)).toLocaleString('en')} states a second`;
  return [
    {
      work: 'Breadth-first search of a Sokoban room, with the example script',
      ours: `${rate(ours)} in QuickJS`,
      baseline: `${rate(baseline)} with the same script and solver in Node`,
      ratio: ours / baseline,
      target: 'at least a tenth of Node’s speed',
      met: ours >= baseline / 10,
    },
  ];
};
