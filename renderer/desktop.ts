import type { Desktop } from '../ipc/contract.ts';

/** The editor's only way to files, dialogs and the menu. */
export const desktop: Desktop = (globalThis as typeof globalThis & { desktop: Desktop }).desktop;
