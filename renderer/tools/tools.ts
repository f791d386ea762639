import { Hand } from 'lucide-react';
import { msg } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import type { EditorSession } from '../session/session.ts';
import { objectTool } from './objects/tool.ts';
import { brush, ellipseTool, eraser, fill, line, rectangleTool } from './paint-tools.ts';
import { picker } from './picker.ts';
import { selectTool, wand } from './select-tools.ts';
import { holdsStampBrush } from './stamp.ts';
import { toolsOf, type ToolId } from './store.ts';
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
  objects: objectTool,
  // Panning moves the view and not the level, so the canvas does it.
  pan: {
    label: msg('Pan'),
    icon: Hand,
    shortcut: 'H',
    hint: msg('Space-drag or middle-drag pans with any tool'),
    press: () => undefined,
  },
};

export const toolIds = Object.keys(tools) as ToolId[];

export function suits(id: ToolId, level: Level): boolean {
  return tools[id].suits?.(level) ?? true;
}

export function toolFor(session: EditorSession, { alt, ctrl }: Pointer): Tool {
  const tool = tools[toolsOf(session).state.tool];
  const picks = alt || (ctrl && tool.intent !== undefined && holdsStampBrush(session));
  return picks && !tool.ignoresCells ? picker : tool;
}
