/**
 * Loads the parts of the window's typefaces that this text needs. Text that is shown before its part has loaded makes
 * the browser search the system's fonts for each character, which is slow, and is then laid out again.
 */
export async function loadFontsFor(text: string): Promise<void> {
  const font = `1em ${getComputedStyle(document.documentElement).getPropertyValue('--font')}`;
  // Without them, the system's fonts are still readable.
  await document.fonts.load(font, [...new Set(text)].join('')).catch(() => undefined);
}
