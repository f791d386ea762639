import type { ReactNode } from 'react';
import { t, type Localizable } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import { versionOf } from '../../shared/planning/attempts/versions.ts';
import type { Tuning } from '../../shared/planning/targets/tune.ts';
import { describeChanges } from '../../shared/planning/targets/wording.ts';
import { useDocument, useSession } from '../session/context.ts';
import { perSession, type EditorSession } from '../session/session.ts';
import { Store, useStore } from '../state/store.ts';
import { Note } from '../ui/layout.tsx';

interface Tuned {
  uid: string;
  /** The level's fingerprint after its tuning. */
  version: string;
  changes: Localizable;
}

/** The last level that was tuned by itself. */
const lastTunedOf = perSession(() => new Store<{ tuned?: Tuned }>({}));

export function rememberTuning(session: EditorSession, { tuned, changes }: Tuning): void {
  if (!tuned || changes.length === 0) return;
  const version = versionOf(tuned, session.pack);
  lastTunedOf(session).set({ tuned: { uid: tuned.uid, version, changes: describeChanges(changes) } });
}

/** What tuning changed in this level, until its next edit. A notice is gone too soon, and the field may be out of view. */
export function TunedNote({ level }: { level: Level }): ReactNode {
  const tuned = useStore(lastTunedOf(useSession()), (state) => state.tuned);
  const isCurrent = useDocument(({ pack }) => tuned?.uid === level.uid && tuned.version === versionOf(level, pack));
  return tuned && isCurrent && <Note>{t('Tuned: {changes}', { changes: tuned.changes })}</Note>;
}
