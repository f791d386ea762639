import { Hand } from 'lucide-react';
import { brush, ellipseTool, eraser, fill, line, picker, rectangleTool } from './paint-tools.ts';
import { selectTool, wand } from './select-tools.ts';
import { useTools, type ToolId } from './store.ts';
import type { Pointer, Tool } from './tool.ts';

/** In the order of the tool rail. */
export const tools: Readonly<Record<ToolId, Tool>> = {
  brush,
  eraser,
  line,
  rectangle: rectangleTool,
  ellipse: ellipseTool,
  fill,
  picker,
  select: selectTool,
  wand,
  // Panning moves the view and not the level, so the canvas does it.
  pan: {
    label: 'Pan',
    icon: Hand,
    shortcut: 'H',
    hint: 'Space-drag or middle-drag pans with any tool',
    press: () => undefined,
  },
};

export const toolIds = Object.keys(tools) as ToolId[];

export function toolFor({ alt }: Pointer): Tool {
  return alt ? picker : tools[useTools.getState().tool];
}
