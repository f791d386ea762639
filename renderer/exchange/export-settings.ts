import type { ExportOptions } from '../../shared/formats/export-plan.ts';
import { fileOf } from '../files/store.ts';
import { perSession, type EditorSession } from '../session/session.ts';
import { Store } from '../state/store.ts';

export interface ExportSettings extends ExportOptions {
  levelIds?: string[];
  folder: string;
}

/** The last export of each pack. */
class LastExports {
  /** By the pack's path. They name folders of this computer, so they are not in the pack. */
  private readonly saved: Store<Partial<Record<string, ExportSettings>>>;
  /** Kept through Save As, and used for a pack that has no file yet. */
  private latest: ExportSettings | undefined;

  constructor(private readonly session: EditorSession) {
    this.saved = new Store({}, { storage: session.host.storage, name: 'exports' });
    session.onPackReplaced(() => (this.latest = undefined));
    fileOf(session).subscribe(({ path, saved }, previous) => {
      // Save As changes the path and keeps the saved pack open. Opening another pack replaces it.
      if (this.latest && path !== previous.path && saved === session.pack) this.remember(this.latest);
    });
  }

  get settings(): ExportSettings | undefined {
    const { path } = fileOf(this.session).state;
    return this.latest ?? (path ? this.saved.state[path] : undefined);
  }

  remember(settings: ExportSettings): void {
    const { path } = fileOf(this.session).state;
    this.latest = settings;
    if (path) this.saved.set({ [path]: settings });
  }
}

export const lastExportOf = perSession((session) => new LastExports(session));
