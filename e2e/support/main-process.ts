import type { ElectronApplication } from '@playwright/test';
import { randomUUID } from 'node:crypto';

const ATTEMPTS = 5;

/**
 * Runs a function in the main process, exactly once. On a busy machine the inspector can lose a call's
 * result ("Resulting promise was garbage collected"), so the result is kept there and asked for again.
 */
export async function inMainProcess<Result, Input = undefined>(
  electron: ElectronApplication,
  run: (electronModule: typeof import('electron'), input: Input) => Result,
  input?: Input,
): Promise<Result> {
  const call = { id: randomUUID(), source: String(run), input };
  for (let attempt = 1; ; attempt++) {
    try {
      return await electron.evaluate((electronModule, { id, source, input }) => {
        const results = ((globalThis as { testResults?: Map<string, unknown> }).testResults ??= new Map());
        if (!results.has(id)) results.set(id, new Function(`return ${source}`)()(electronModule, input));
        return results.get(id);
      }, call);
    } catch (error) {
      if (attempt === ATTEMPTS || !/garbage collected|context was destroyed/.test(String(error))) throw error;
    }
  }
}
