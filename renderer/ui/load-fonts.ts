import { inSlices } from '../state/slices.ts';
import type { Steps } from '../../shared/steps.ts';

const WEIGHTS = [400, 500, 600];

/**
 * Loads the parts of the window's typefaces that this text needs. Text that is shown before its part has loaded makes
 * the browser search the system's fonts for each character, which is slow, and is then laid out again.
 */
export async function loadFontsFor(text: string): Promise<void> {
  const font = `13px ${getComputedStyle(document.documentElement).getPropertyValue('--font')}`;
  const characters = [...new Set(text)];
  // Without them, the system's fonts are still readable.
  await document.fonts.load(font, characters.join('')).catch(() => undefined);
  await inSlices(firstUse(font, characters));
}

/** The browser sets up each part in each weight when it is first used. All at once, that takes several frames. */
function* firstUse(font: string, characters: readonly string[]): Steps {
  const context = document.createElement('canvas').getContext('2d');
  if (!context) return;
  for (const weight of WEIGHTS) {
    context.font = `${weight} ${font}`;
    for (const character of characters) {
      context.measureText(character);
      yield;
    }
  }
}
