import type { z } from 'zod';

/**
 * Texts that the browser keeps under one prefix. If the browser refuses a text, it stays in memory until there is room
 * or the page closes.
 */
export class PageStorage {
  private readonly unsaved = new Map<string, string>();

  /** `storage` is a function because a browser may throw as soon as it is accessed. */
  constructor(
    private readonly prefix: string,
    private readonly storage: () => Storage,
  ) {}

  get isSaved(): boolean {
    return this.unsaved.size === 0;
  }

  get(key: string): string | null {
    return this.unsaved.get(key) ?? this.attempt((storage) => storage.getItem(this.prefix + key));
  }

  set(key: string, value: string): void {
    this.unsaved.set(key, value);
    this.attempt((storage) => {
      for (const [waitingKey, waitingValue] of this.unsaved) {
        storage.setItem(this.prefix + waitingKey, waitingValue);
        this.unsaved.delete(waitingKey);
      }
    });
  }

  remove(key: string): void {
    this.unsaved.delete(key);
    this.attempt((storage) => storage.removeItem(this.prefix + key));
  }

  keys(): string[] {
    const stored = this.attempt((storage) => Array.from({ length: storage.length }, (_, index) => storage.key(index)));
    const own = (stored ?? []).flatMap((key) => (key?.startsWith(this.prefix) ? key.slice(this.prefix.length) : []));
    return [...new Set([...own, ...this.unsaved.keys()])];
  }

  clear(): void {
    for (const key of this.keys()) this.remove(key);
  }

  /** Null if the browser refuses. */
  private attempt<Result>(action: (storage: Storage) => Result): Result | null {
    try {
      return action(this.storage());
    } catch {
      return null;
    }
  }
}

/** Undefined for what is missing or damaged. */
export function parseStored<Value>(schema: z.ZodType<Value>, text: string | null): Value | undefined {
  try {
    return schema.parse(JSON.parse(text ?? ''));
  } catch {
    return undefined;
  }
}
