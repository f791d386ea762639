import { useSyncExternalStore } from 'react';

/* The level being played is in the address, so that a phone's Back button returns to the menu and a reload stays put. */

function watch(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

export function useOpenLevelId(): string | null {
  return useSyncExternalStore(watch, () => new URLSearchParams(location.hash.slice(1)).get('level'));
}

/** Null opens the menu. One level replaces another in the history. */
export function openLevel(id: string | null): void {
  const hash = id === null ? '#' : `#${new URLSearchParams({ level: id }).toString()}`;
  if (location.hash) location.replace(hash);
  else location.assign(hash);
}
