import { createStore, useStore as useZustand, type StoreApi } from 'zustand';
import { createJSONStorage, persist, type StateStorage } from 'zustand/middleware';

/** Keeps text between runs, as `localStorage` does. */
export type TextStorage = StateStorage;

export interface Persistence {
  storage: TextStorage;
  name: string;
}

/** State that is replaced, never changed, and can be watched. */
export class Store<State extends object> {
  readonly api: StoreApi<State>;

  constructor(initial: State, persistence?: Persistence) {
    this.api = persistence
      ? createStore<State>()(
          persist(() => initial, { name: persistence.name, storage: createJSONStorage(() => persistence.storage) }),
        )
      : createStore(() => initial);
  }

  get state(): State {
    return this.api.getState();
  }

  set(changes: Partial<State>): void {
    this.api.setState(changes);
  }

  /** Returns the function that stops listening. */
  subscribe(listener: (state: State, previous: State) => void): () => void {
    return this.api.subscribe(listener);
  }
}

/** Renders again when the selected value changes. */
export function useStore<State extends object, Value>(store: Store<State>, select: (state: State) => Value): Value {
  return useZustand(store.api, select);
}
