// It must run before any schema is made.
import './no-eval.ts';
import type { Level } from '../../shared/pack/model.ts';
import { hintFor, replyFor, stepGame } from '../../shared/puzzles/advice.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';
import { startEngine } from '../../shared/sandbox/engine.ts';
import { serveTasks } from '../workers/serve.ts';

function withEngine<Input extends { level: Level }>(task: (input: Input) => unknown): (input: Input) => unknown {
  return async (input) => {
    // In the other mode, the build leaves the engine out.
    if (import.meta.env.MODE === 'with-scripts' && kindOf(input.level).rules?.runsScript)
      await startEngine((await import('./plain-engine.ts')).plainEngine);
    return task(input);
  };
}

serveTasks({ hintFor: withEngine(hintFor), replyFor, stepGame: withEngine(stepGame) });
