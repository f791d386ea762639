import { FileWarning } from 'lucide-react';
import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { messageOf } from '../../shared/errors.ts';
import { ArtContext, ArtStore } from '../art/store.ts';
import { Empty } from '../ui/layout.tsx';
import { UiRoot } from '../ui/UiRoot.tsx';
import { loadEmbeddedPack } from './load.ts';
import './page.css';
import { Player } from './Player.tsx';

const art = new ArtStore();

function show(content: ReactNode): void {
  const root = document.getElementById('root');
  if (root)
    createRoot(root).render(
      <UiRoot>
        <ArtContext value={art}>{content}</ArtContext>
      </UiRoot>,
    );
}

loadEmbeddedPack(art).then(
  (pack) => {
    document.title = pack.name;
    show(<Player pack={pack} />);
  },
  (error: unknown) =>
    show(
      <Empty icon={FileWarning} title="This pack cannot be played">
        The file may be damaged, or the browser too old. {messageOf(error)}
      </Empty>,
    ),
);
