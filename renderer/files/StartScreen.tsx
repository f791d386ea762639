import { FileInput, FilePlus, FolderOpen, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import iconUrl from '../../assets/icon.png';
import { msg, t, translate, type Localizable } from '../../shared/messages.ts';
import { useSession } from '../session/context.ts';
import { APP_NAME } from '../ui/app-name.ts';
import { LanguageButton } from './LanguageButton.tsx';
import { RecentList } from './RecentList.tsx';
import { SampleGallery } from './SampleGallery.tsx';
import styles from './StartScreen.module.css';
import { useFile } from './store.ts';

interface Action {
  command: string;
  icon: LucideIcon;
  label: Localizable;
  hint: Localizable;
}

const actions: Action[] = [
  { command: 'file.new', icon: FilePlus, label: msg('New pack'), hint: msg('Start with a blank board or map') },
  {
    command: 'file.open',
    icon: FolderOpen,
    label: msg('Open a pack'),
    hint: msg('Or drop a .tilepack on this window'),
  },
  {
    command: 'file.import',
    icon: FileInput,
    label: msg('Import levels'),
    hint: msg('From Tiled, LDtk, text, CSV and more'),
  },
];

function ActionButton({ command, icon: Icon, label, hint }: Action): ReactNode {
  const session = useSession();
  return (
    <button type="button" className={styles.action} onClick={() => void session.commands.run(command)}>
      <Icon size={20} />
      <span className={styles.actionText}>
        <strong>{translate(label)}</strong>
        <span>{translate(hint)}</span>
      </span>
    </button>
  );
}

export function StartScreen(): ReactNode {
  if (useFile((file) => file.starting)) return null;
  return (
    <main className={styles.screen}>
      <div className={styles.page}>
        <header className={styles.brand}>
          <img src={iconUrl} alt="" draggable={false} />
          <div>
            <h1>{APP_NAME}</h1>
            <p>{t('Paint a level, play it at once, and see whether it can be won.')}</p>
          </div>
          <LanguageButton />
        </header>
        <div className={styles.columns}>
          <section aria-labelledby="start-actions">
            <div className={styles.heading}>
              <h2 id="start-actions">{t('Start')}</h2>
            </div>
            <div className={styles.actions}>
              {actions.map((action) => (
                <ActionButton key={action.command} {...action} />
              ))}
            </div>
          </section>
          <section aria-labelledby="start-recent">
            <div className={styles.heading}>
              <h2 id="start-recent">{t('Recent')}</h2>
            </div>
            <div className={styles.recent}>
              <RecentList />
            </div>
          </section>
        </div>
        <SampleGallery />
      </div>
    </main>
  );
}
