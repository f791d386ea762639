import type { Desktop } from '../../ipc/contract.ts';
import { scriptTaskNames } from '../../ipc/scripts.ts';
import type { ScriptTaskName } from '../../shared/formats/script-tasks.ts';
import { scripted } from '../../shared/puzzles/scripted/index.ts';
import { isScripted } from '../../shared/puzzles/scripted/level.ts';
import type { TaskInput } from '../../shared/tasks.ts';
import type { EditorTasks } from './editor-tasks.ts';
import type { Diversion } from './pool.ts';

/** Typed by the editor's own table, so that a change to a task's input cannot go unnoticed here. */
const runsScript: { [Name in ScriptTaskName]: (input: TaskInput<EditorTasks[Name]>) => boolean } = {
  analyze: ({ level }) => isScripted(level),
  check: ({ levels }) => levels.some(isScripted),
  hintFor: ({ level }) => isScripted(level),
  tune: ({ level }) => isScripted(level),
  stepGame: ({ level }) => isScripted(level),
  loadScript: () => true,
  generate: () => true,
  generateStep: ({ kind }) => kind === scripted.name,
};

/** Sends the tasks that run a designer's script to the main process's threads, which have the sandbox. */
export function divertScripts(desktop: Desktop): Diversion {
  return ({ name: task, input }) => {
    const name = scriptTaskNames.find((each) => each === task);
    if (!name || !runsScript[name](input as never)) return undefined;
    const job = crypto.randomUUID();
    return { result: desktop.runScriptTask({ job, name, input }), stop: () => void desktop.cancelJob(job) };
  };
}
