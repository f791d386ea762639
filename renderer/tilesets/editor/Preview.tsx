import { useRef, type ReactNode } from 'react';
import type { Art, Scene } from '../../../shared/draw/scene.ts';
import { t } from '../../../shared/messages.ts';
import { Section } from '../../ui/layout.tsx';
import { useSize } from '../../ui/use-size.ts';
import { ScenePicture } from '../ScenePicture.tsx';
import styles from './editor.module.css';

export function Preview({ scene, art, children }: { scene: Scene; art: Art; children?: ReactNode }): ReactNode {
  return (
    <Section title={t('Preview')}>
      <div className={styles.preview} role="img" aria-label={t('Preview')}>
        <ScenePicture scene={scene} art={art} size={256} />
      </div>
      {children}
    </Section>
  );
}

/** A preview that takes the middle of the dialog. */
export function Stage({ scene, art }: { scene: Scene; art: Art }): ReactNode {
  const stage = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(stage);
  return (
    <div ref={stage} className={styles.stage} role="img" aria-label={t('Preview')}>
      {width > 0 && height > 0 && <ScenePicture scene={scene} art={art} size={Math.min(width, height)} />}
    </div>
  );
}
