/** macOS has its own rules for keys and menus. Code takes the platform as a value, so that tests can pass either. */
export type Platform = 'mac' | 'other';

export const platform: Platform =
  typeof navigator !== 'undefined' && /Macintosh/.test(navigator.userAgent) ? 'mac' : 'other';
