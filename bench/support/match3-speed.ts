import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { context, levelFrom } from '../../scripts/samples/match3-design.ts';
import { emptyContext } from '../../shared/pack/context.ts';
import type { AnalysisOptions } from '../../shared/puzzles/analysis.ts';
import { playBatch } from '../../shared/puzzles/match3/analysis/playout.ts';
import { usualSpecials } from '../../shared/puzzles/match3/definitions/built-in.ts';
import { layOut } from '../../shared/puzzles/match3/engine/layout.ts';
import { match3 } from '../../shared/puzzles/match3/index.ts';
import { MAX_AMOUNT, type Match3Level } from '../../shared/puzzles/match3/settings.ts';
import { sketchLevel } from '../../shared/puzzles/match3/sketch.ts';
import { ms, timeInTurn, type Result } from '../measure.ts';

/** The last commit whose pieces were code and not data. */
const RELEASE = '4dd32f7';
const project = join(import.meta.dirname, '../..');

/** A quarter of a full analysis, with every bot in its usual share. */
const options: AnalysisOptions = { seed: 1, effort: 'full', runs: 250 };

export async function againstRelease(): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'tilewright-release-'));
  try {
    const files = execFileSync('git', ['archive', RELEASE, 'package.json', 'shared', 'scripts/samples'], {
      cwd: project,
      maxBuffer: 2 ** 28,
    });
    execFileSync('tar', ['-x', '-C', folder], { input: files });
    symlinkSync(join(project, 'node_modules'), join(folder, 'node_modules'), 'junction');
    const load = (path: string): Promise<unknown> => import(pathToFileURL(join(folder, path)).href);
    const released = (await load('shared/puzzles/match3/index.ts')) as { match3: typeof match3 };
    const { levels } = (await load('scripts/samples/match3.ts')) as { levels: Match3Level[] };
    let [ours, baseline] = [0, 0];
    for (const level of levels) {
      const times = await timeInTurn(3, ...[match3, released.match3].map((kind) => () => analyse(kind, level)));
      [ours, baseline] = [ours + times[0], baseline + times[1]];
    }
    return {
      work: `Analysing the ${levels.length} version 1 match-3 samples, with five bots`,
      ours: ms(ours),
      baseline: `${ms(baseline)} at commit ${RELEASE}, with three`,
      ratio: ours / baseline,
      target: 'at most 1.15 times as long',
      met: ours / baseline <= 1.15,
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function analyse({ analysis }: typeof match3, level: Match3Level): void {
  const parts = analysis.plan(level, options, emptyContext).map((job) => analysis.run(level, job, emptyContext));
  analysis.report(level, parts, options, emptyContext);
}

const MOVES = 25;
const rows = Array<string>(9).fill('.........');
const unreachable = { type: 'score', amount: MAX_AMOUNT } as const;
const plain = sketchLevel({ pieces: rows }, { moveLimit: MOVES, goals: [unreachable] });

const busy = levelFrom(
  {
    name: 'All nine',
    notes: '',
    tags: [],
    colors: ['red', 'yellow', 'green', 'blue', 'purple'],
    moveLimit: MOVES,
    specials: [...usualSpecials, 'ready-flyer'],
    dropTables: ['ready-bomb-drops'],
    goals: [
      unreachable,
      { type: 'piece', piece: 'ready-letter', amount: 99 },
      ...['ready-ice', 'ready-cabinet', 'ready-color-box'].map(
        (piece) => ({ type: 'piece', piece, amount: 'all' }) as const,
      ),
    ],
    sketch: {
      pieces: rows,
      fall: ['', '', '', '', '', '', '', '>>>>>>>>>', '>>>>>>>>>'],
      conveyors: ['', '', '.>>>>>>>.'],
      drops: ['....1....'],
    },
    own: [['', '', '', '...T.....', '.iI...Ii.', 'C...M...r', '........b']],
  },
  0,
);

export async function allMechanics(): Promise<Result> {
  const moves = [0, 0];
  const batch = { bot: 'greedy', seed: 1, first: 0, games: 100, horizon: MOVES } as const;
  const play = (level: Match3Level, index: number): (() => unknown) => {
    const layout = layOut(level, context);
    return () => (moves[index] = playBatch(layout, batch).moves);
  };
  const times = await timeInTurn(25, ...[busy, plain].map(play));
  const [ours, baseline] = times.map((time, index) => time / moves[index]);
  return {
    work: 'One greedy move on a 9×9 match-3 level with all nine mechanics',
    ours: ms(ours),
    baseline: `${ms(baseline)} on a plain one`,
    ratio: ours / baseline,
    target: 'at most twice as long',
    met: ours / baseline <= 2,
  };
}
