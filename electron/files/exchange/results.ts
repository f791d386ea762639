import { setImmediate } from 'node:timers/promises';
import type { Pack } from '../../../shared/pack/model.ts';
import { basename } from '../../../shared/paths.ts';
import { takeInResults, type Intake } from '../../../shared/planning/attempts/intake.ts';
import { requireResultsSize } from '../../../shared/planning/attempts/results-file.ts';
import type { TaskControl } from '../../../shared/tasks.ts';
import { readBytes } from '../read.ts';
import { enableScriptsFor } from '../scripts.ts';

const WINS_PER_REPORT = 20;

/** What testers' files add to a pack. */
export function readResults(
  pack: Pack,
  paths: readonly string[],
  onProgress?: TaskControl['onProgress'],
): Promise<Intake> {
  const sources = paths.map((path) => ({ name: basename(path), read: () => readBytes(path, requireResultsSize) }));
  return takeInResults(pack, sources, async (done, total) => {
    // Called before each win, as a script that passes a limit leaves its engine unusable.
    await enableScriptsFor(pack);
    if (done % WINS_PER_REPORT !== 0) return;
    onProgress?.(done / total, 1);
    await setImmediate();
  });
}
