import { createContext, use } from 'react';
import type { StageView } from './camera.ts';

export const StageViewContext = createContext<StageView | null>(null);

/** The zoom and the visible cells of the PlayStage that this component is drawn on. */
export function useStageView(): StageView {
  const view = use(StageViewContext);
  if (!view) throw new Error('This component must be inside a PlayStage');
  return view;
}
