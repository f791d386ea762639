/** Tells listeners that something has happened, in the order in which they came. */
export class Emitter<Payload = void> {
  private readonly listeners = new Set<(payload: Payload) => void>();

  /** Returns the function that stops listening. */
  readonly subscribe = (listener: (payload: Payload) => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Resolves at the next emit. */
  next(): Promise<Payload> {
    return new Promise((resolve) => {
      const stop = this.subscribe((payload) => {
        stop();
        resolve(payload);
      });
    });
  }

  emit(payload: Payload): void {
    for (const listener of [...this.listeners]) listener(payload);
  }
}
