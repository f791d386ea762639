import { msg, type Message } from '../../../shared/messages.ts';
import type { ColorName } from '../../../shared/puzzles/match3/settings.ts';

export const colorLabels: Record<ColorName, Message> = {
  red: msg('Red'),
  yellow: msg('Yellow'),
  green: msg('Green'),
  blue: msg('Blue'),
  purple: msg('Purple'),
  orange: msg('Orange'),
  cyan: msg('Cyan'),
  white: msg('White'),
};
