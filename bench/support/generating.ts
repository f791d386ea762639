import { performGenerationStep, type GenerationExecutor } from '../../shared/planning/generate/steps.ts';

export const onThisThread: GenerationExecutor = {
  size: 1,
  perform: (step) => Promise.resolve(performGenerationStep(step)),
};
