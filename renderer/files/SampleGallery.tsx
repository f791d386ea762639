import { ArrowRight } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { t, translate } from '../../shared/messages.ts';
import { contextOf } from '../../shared/pack/context.ts';
import { createPack, type Level } from '../../shared/pack/model.ts';
import { identityOf } from '../../shared/puzzles/registry.ts';
import { ArtContext, ArtStore } from '../art/store.ts';
import { useSession } from '../session/context.ts';
import type { EditorSession } from '../session/session.ts';
import { Button } from '../ui/Button.tsx';
import { LevelThumbnail } from '../ui/LevelThumbnail.tsx';
import { openSample } from './opening.ts';
import styles from './StartScreen.module.css';

/** The middle level of each kind, which is neither too plain nor too crowded. */
function previewLevels(levels: readonly Level[]): Level[] {
  const kinds = [...new Set(levels.map(({ kind }) => kind))];
  return kinds.map((kind) => levels.filter((level) => level.kind === kind)).map((own) => own[own.length >> 1]);
}

async function openSampleAt(session: EditorSession, { id }: Level): Promise<void> {
  if (await openSample(session)) session.selectLevel(id);
}

export function SampleGallery(): ReactNode {
  const session = useSession();
  const [sample, setSample] = useState(() => createPack(''));
  const { levels } = sample;
  // No pack is open yet, so the window's art lacks the sample's pieces.
  const art = useMemo(() => {
    const store = new ArtStore();
    store.setSources({ builtIn: session.art.state.sources.builtIn, ...contextOf(sample) });
    return store;
  }, [session, sample]);

  useEffect(() => {
    // If the sample cannot be read, its button says why.
    session.desktop.readSample().then(setSample, console.error);
  }, [session]);

  return (
    <section aria-labelledby="start-sample">
      <div className={styles.heading}>
        <h2 id="start-sample">{t('Sample pack')}</h2>
        {levels.length > 0 && (
          <p>
            {t('{n, plural, one {# level} other {# levels}} to paint over, play and analyse', { n: levels.length })}
          </p>
        )}
        <Button
          variant="ghost"
          icon={ArrowRight}
          tooltip={t('Opens an untitled copy')}
          onClick={() => void openSample(session)}
        >
          {t('Open the sample pack')}
        </Button>
      </div>
      <div className={styles.gallery}>
        {previewLevels(levels).map((level) => (
          <button
            key={level.id}
            type="button"
            className={styles.card}
            onClick={() => void openSampleAt(session, level)}
          >
            <span className={styles.picture}>
              <ArtContext value={art}>
                <LevelThumbnail level={level} size={132} />
              </ArtContext>
            </span>
            <strong>{translate(identityOf(level, sample).label)}</strong>
            <span>{level.name}</span>
          </button>
        ))}
      </div>
    </section>
  );
}
