import type { ReactNode } from 'react';
import type { Localizable } from '../../shared/messages.ts';
import { Store } from '../state/store.ts';

export interface OpenDialog {
  key: number;
  node: ReactNode;
  close: () => void;
  /** Says what closing it would lose, while it would lose anything. */
  unsaved?: Localizable;
}

export type RenderDialog<Answer> = (answer: (answer: Answer) => void, close: () => void) => ReactNode;

/** The dialogs that are open in a window, the topmost last. A `DialogHost` shows them. */
export class DialogStack extends Store<{ open: readonly OpenDialog[] }> {
  private lastKey = 0;

  constructor() {
    super({ open: [] });
  }

  get isOpen(): boolean {
    return this.state.open.length > 0;
  }

  /** `show((close) => <Dialog onClose={close} …/>)` */
  show(render: (close: () => void) => ReactNode): void {
    void this.ask((_answer, close) => render(close));
  }

  setUnsaved(key: number, unsaved: Localizable | undefined): void {
    this.set({ open: this.state.open.map((dialog) => (dialog.key === key ? { ...dialog, unsaved } : dialog)) });
  }

  /** Resolves with the answer, or with undefined if the dialog closes without one. `signal` closes it too. */
  ask<Answer>(render: RenderDialog<Answer>, signal?: AbortSignal): Promise<Answer | undefined> {
    const key = ++this.lastKey;
    return new Promise((resolve) => {
      const end = (answer?: Answer): void => {
        this.set({ open: this.state.open.filter((dialog) => dialog.key !== key) });
        resolve(answer);
      };
      const close = (): void => end();
      signal?.addEventListener('abort', close);
      this.set({ open: [...this.state.open, { key, node: render(end, close), close }] });
    });
  }
}
