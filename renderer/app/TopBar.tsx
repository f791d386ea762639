import { Earth, Pencil, Play, Table2 } from 'lucide-react';
import { VisuallyHidden } from 'radix-ui';
import type { ReactNode } from 'react';
import { t } from '../../shared/messages.ts';
import { offersWorlds } from '../puzzles/terrain/worlds/commands.ts';
import { useLevelFields, useSession, useSessionValue, useShown } from '../session/context.ts';
import { CommandButton, CommandIcon } from '../session/controls.tsx';
import { canPlay } from '../session/playing.ts';
import { APP_NAME } from '../ui/app-name.ts';
import { Button } from '../ui/Button.tsx';
import { ToolOptions } from './ToolOptions.tsx';
import styles from './Workspace.module.css';

export function TopBar(): ReactNode {
  const session = useSession();
  const level = useLevelFields();
  const playable = useSessionValue(canPlay);
  const playing = useShown((shown) => shown.playing !== null);
  const view = useShown((shown) => shown.view);
  const hasWorlds = useSessionValue(offersWorlds);
  return (
    <header className={styles.topBar}>
      <VisuallyHidden.Root asChild>
        <h1>{level?.name || APP_NAME}</h1>
      </VisuallyHidden.Root>
      {playing || view !== 'edit' || !level ? <span /> : <ToolOptions level={level} />}
      <div className={styles.mode} role="group" aria-label={t('Mode')}>
        <Button
          variant="ghost"
          icon={Pencil}
          tooltip={t('Back to editing')}
          shortcut="Escape"
          aria-pressed={!playing && view === 'edit'}
          disabled={!level && view === 'edit'}
          onClick={() => session.showView('edit')}
        >
          {t('Edit')}
        </Button>
        {hasWorlds && (
          <Button
            variant="ghost"
            icon={Earth}
            tooltip={t('Place maps beside each other')}
            shortcut="F4"
            aria-pressed={!playing && view === 'world'}
            onClick={() => session.showView('world')}
          >
            {t('World')}
          </Button>
        )}
        <Button
          variant="ghost"
          icon={Table2}
          tooltip={t('Plan all levels in one table')}
          shortcut="F3"
          aria-pressed={!playing && view === 'table'}
          onClick={() => session.showView('table')}
        >
          {t('Table')}
        </Button>
        <Button
          variant="ghost"
          icon={Play}
          tooltip={playable ? t('Play this level') : t('This kind of level cannot be played')}
          shortcut="F5"
          aria-pressed={playing}
          disabled={!playable}
          onClick={() => void session.commands.run('play.start')}
        >
          {t('Play')}
        </Button>
      </div>
      <div className={styles.actions}>
        {!playing && (
          <>
            <CommandIcon id="edit.undo" />
            <CommandIcon id="edit.redo" />
            <hr />
          </>
        )}
        <div className={styles.extras}>
          <CommandIcon id="art.show" />
          <CommandIcon id="help.commands" />
          <CommandIcon id="file.save" />
          <hr />
        </div>
        <CommandButton id="file.exportAs" variant="primary">
          {t('Export')}
        </CommandButton>
      </div>
    </header>
  );
}
