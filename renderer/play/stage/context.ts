import { createContext, use, type RefObject } from 'react';
import type { Rect } from '../../../shared/grid/grid.ts';

export interface StageView {
  /** The width of a cell in CSS pixels. */
  zoom: number;
  /** Its height, divided by its width. */
  aspect: number;
  /** The cells on screen. */
  visible: Rect;
}

/** What commands can do to the board on screen. */
export interface BoardControls {
  focus(): void;
  zoomBy(factor: number): void;
  /** Does what a right click does, on the cell under the keyboard cursor. */
  secondaryAtCursor(): void;
}

export const StageViewContext = createContext<StageView | null>(null);
export const BoardControlsContext = createContext<RefObject<BoardControls | null> | null>(null);

/** The view of the PlayStage that this component is drawn on. */
export function useStageView(): StageView {
  const view = use(StageViewContext);
  if (!view) throw new Error('This component must be inside a PlayStage');
  return view;
}
