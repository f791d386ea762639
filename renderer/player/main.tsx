// It must run before any schema is made.
import './no-eval.ts';
import { FileWarning } from 'lucide-react';
import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { messageOf } from '../../shared/errors.ts';
import { t } from '../../shared/messages.ts';
import { ArtContext, ArtStore } from '../art/store.ts';
import { createSpeed } from '../play/speed.ts';
import { kindPlays } from '../puzzles/plays.ts';
import { useStore } from '../state/store.ts';
import { Empty } from '../ui/layout.tsx';
import { UiRoot } from '../ui/UiRoot.tsx';
import { createAdvisor } from './advisor.ts';
import { pageLanguage, startLanguage } from './language.ts';
import { loadEmbeddedPack } from './load.ts';
import './page.css';
import { Player } from './Player.tsx';
import { Progress } from './progress.ts';
import { ResultLog } from './result-log.ts';

const art = new ArtStore();

startLanguage();

function Page({ content }: { content: () => ReactNode }): ReactNode {
  // Another language renders the page again, and keeps the games that were left in progress.
  useStore(pageLanguage, ({ language }) => language);
  return (
    <UiRoot>
      <ArtContext value={art}>{content()}</ArtContext>
    </UiRoot>
  );
}

function show(content: () => ReactNode): void {
  const root = document.getElementById('root');
  if (root) createRoot(root).render(<Page content={content} />);
}

loadEmbeddedPack(art).then(
  (pack) => {
    document.title = pack.name;
    const progress = new Progress(pack.name, pack.levels, () => localStorage);
    const log = new ResultLog(pack.name, pack.levels, () => localStorage);
    // Not every browser sends storage events between pages that were opened from a disk.
    for (const event of ['storage', 'focus']) addEventListener(event, () => progress.refresh());
    const services = { kinds: kindPlays, advisor: createAdvisor(), speed: createSpeed() };
    show(() => <Player {...{ pack, progress, log, services }} />);
  },
  (error: unknown) =>
    show(() => (
      <Empty icon={FileWarning} title={t('This pack cannot be played')}>
        {t('The file may be damaged, or the browser too old. {cause}', { cause: messageOf(error) })}
      </Empty>
    )),
);
