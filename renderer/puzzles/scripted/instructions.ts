import { msg, type Localizable } from '../../../shared/messages.ts';
import type { PackContext } from '../../../shared/pack/context.ts';
import type { Level } from '../../../shared/pack/model.ts';
import { gameOf, isScripted } from '../../../shared/puzzles/scripted/level.ts';

const inputs = {
  arrows: msg('Swipe, or press the arrow keys.'),
  tap: msg('Tap or click a cell.'),
  drag: msg('Drag from one cell to another.'),
};

/** The script's description, and how to make a move. */
export function instructions(level: Level, context: PackContext): Localizable[] {
  const { description, input } = (isScripted(level) ? gameOf(level, context)?.data.outline : undefined) ?? {};
  return [...(description ? [description] : []), ...(input ? [inputs[input]] : [])];
}
