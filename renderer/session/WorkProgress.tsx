import type { ReactNode } from 'react';
import { t, translate } from '../../shared/messages.ts';
import { useStore } from '../state/store.ts';
import { Button } from '../ui/Button.tsx';
import { Progress } from '../ui/layout.tsx';
import { useSession } from './context.ts';
import styles from './WorkProgress.module.css';

/** A card with progress and Cancel for each piece of background work. */
export function WorkProgress(): ReactNode {
  const running = useStore(useSession().work, (work) => work.running);
  return (
    <div role="status" aria-label={t('Background work')}>
      {running
        .filter(({ visible }) => visible)
        .map(({ key, label, detail, share, cancel }) => (
          <div key={key} className={styles.card} role="group" aria-label={translate(label)}>
            <div>
              <strong>{translate(label)}</strong>
              {detail && <small>{translate(detail)}</small>}
              <Progress label={translate(label)} share={share} />
            </div>
            <Button onClick={cancel}>{t('Cancel')}</Button>
          </div>
        ))}
    </div>
  );
}
