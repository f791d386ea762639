import type { Bitmap } from '../../shared/draw/scene.ts';
import type { ImportPreview } from '../../shared/formats/import-preview.ts';
import type { ImportedFiles } from '../../shared/formats/import.ts';
import type { TextImport, TextReading } from '../../shared/formats/pasted-text.ts';
import type { ImportPlan, Incoming } from '../../shared/pack/merge/updates/model.ts';
import type { Pack } from '../../shared/pack/model.ts';
import { kinds } from '../../shared/puzzles/registry.ts';
import { runSteps } from '../../shared/steps.ts';

interface ImportQuestion {
  pack: Pack;
  incoming: Incoming;
  /** The images of both, by path. */
  files: ReadonlyMap<string, { bitmap?: Bitmap }>;
}

/** The formats are loaded only when they are needed, so that a worker starts quickly. */
export const importTasks = {
  tryReadings: async (text: string): Promise<TextReading[]> =>
    (await import('../../shared/formats/pasted-text.ts')).tryReadings(text),
  previewText: async (input: TextImport): Promise<ImportPreview> =>
    (await import('../../shared/formats/pasted-text.ts')).previewText(input),
  importText: async (input: TextImport): Promise<ImportedFiles> =>
    (await import('../../shared/formats/pasted-text.ts')).importText(input),

  async planImport({ pack, incoming, files }: ImportQuestion): Promise<ImportPlan> {
    const { importHost } = await import('../../shared/formats/import-host.ts');
    const { planningImport } = await import('../../shared/pack/merge/updates/plan.ts');
    return runSteps(planningImport(pack, incoming, kinds, importHost(pack, files)));
  },
};
