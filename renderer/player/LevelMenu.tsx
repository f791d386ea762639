import { Play, Send, TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { ListedLevel, PlayablePack } from '../../shared/formats/html/payload.ts';
import { msg, t, translate } from '../../shared/messages.ts';
import { Button } from '../ui/Button.tsx';
import { Progress as ProgressBar } from '../ui/layout.tsx';
import { LanguageSwitch } from './LanguageSwitch.tsx';
import { LevelGrid } from './LevelGrid.tsx';
import styles from './Player.module.css';
import { levelToContinue, type Progress } from './progress.ts';
import type { ResultLog } from './result-log.ts';
import { openLevel } from './route.ts';
import { SendDialog } from './SendDialog.tsx';

export interface LevelMenuProps {
  pack: PlayablePack;
  /** The first of the pack's levels, or all of them. */
  unlocked: readonly ListedLevel[];
  progress: Progress;
  log: ResultLog;
  isSaved: boolean;
  /** The level just left, which the menu returns to. */
  lastId: string | null;
}

export const unsavedWarning = msg(
  'This browser does not let the page save. Your wins and results last only until you close it, so send your results first.',
);

export function LevelMenu({
  pack: { name, levels },
  unlocked,
  progress,
  log,
  isSaved,
  lastId,
}: LevelMenuProps): ReactNode {
  const state = useStore(progress.store);
  const [scroller, setScroller] = useState<HTMLElement | null>(null);
  const [isSending, setSending] = useState(false);
  const { wins } = state;
  const won = wins.size;
  const upNext = levelToContinue(unlocked, state);
  return (
    <main ref={setScroller} className={styles.menu}>
      <header>
        <div>
          <h1>{name}</h1>
          <p>
            {t('{won, number} of {total, plural, one {# level} other {# levels}} won', { won, total: levels.length })}
          </p>
          <ProgressBar label={t('Levels won')} share={won / levels.length} />
        </div>
        <div className={styles.actions}>
          <Button icon={Send} onClick={() => setSending(true)}>
            {t('Send results')}
          </Button>
          {upNext && (
            <Button variant="primary" icon={Play} onClick={() => openLevel(upNext.id)}>
              {state.lastId === null ? t('Play // the playable pack') : t('Continue')}
            </Button>
          )}
        </div>
      </header>
      {!isSaved && (
        <p className={styles.warning} role="alert">
          <TriangleAlert />
          {translate(unsavedWarning)}
        </p>
      )}
      {scroller && <LevelGrid {...{ scroller, levels, wins, lastId }} unlocked={unlocked.length} />}
      <footer>
        {t('Made with Tilewright')}
        {won > 0 && (
          <Button variant="ghost" onClick={() => confirm(t('Forget which levels you have won?')) && progress.reset()}>
            {t('Reset progress')}
          </Button>
        )}
        <LanguageSwitch />
      </footer>
      {isSending && <SendDialog log={log} onClose={() => setSending(false)} />}
    </main>
  );
}
