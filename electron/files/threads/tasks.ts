import { scriptTasks, type ScriptTaskName } from '../../../shared/formats/script-tasks.ts';
import { performGenerationStep, type GenerationStep } from '../../../shared/planning/generate/steps.ts';
import { tuneLevel, type TuneRequest, type Tuning } from '../../../shared/planning/targets/tune.ts';
import { performStep, type AnalysisStep } from '../../../shared/puzzles/analysis-steps.ts';
import { scripted } from '../../../shared/puzzles/scripted/index.ts';
import { isScripted } from '../../../shared/puzzles/scripted/level.ts';
import type { Tasks } from '../../../shared/tasks.ts';
import { readImage } from '../exchange/art.ts';
import { exchangeTasks } from '../exchange/tasks.ts';
import { decodePack } from '../pack-file.ts';
import { enableScripts } from '../scripts.ts';

/** All that the command line and the main process do on other threads. */
export const threadTasks = {
  async analyze(step: AnalysisStep): Promise<unknown> {
    if (isScripted(step.level)) await enableScripts();
    return performStep(step);
  },
  async tune(request: TuneRequest): Promise<Tuning> {
    if (isScripted(request.level)) await enableScripts();
    return tuneLevel(request);
  },
  async runScriptTask({ name, input }: { name: ScriptTaskName; input: unknown }): Promise<unknown> {
    await enableScripts();
    return scriptTasks[name](input as never);
  },
  async generateStep(step: GenerationStep): Promise<unknown> {
    if (step.kind === scripted.name) await enableScripts();
    return performGenerationStep(step);
  },
  decodePack,
  readImage,
  ...exchangeTasks,
} satisfies Tasks;

export type ThreadTasks = typeof threadTasks;
