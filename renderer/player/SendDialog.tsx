import { Download, Share2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { messageOf } from '../../shared/errors.ts';
import { t } from '../../shared/messages.ts';
import { playtestLimits } from '../../shared/pack/playtests.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Field } from '../ui/Field.tsx';
import { Note, type Tone } from '../ui/layout.tsx';
import styles from './forms.module.css';
import type { ResultLog } from './result-log.ts';
import { canShareResults, saveResults, shareResults } from './sending.ts';

export function SendDialog({ log, onClose }: { log: ResultLog; onClose: () => void }): ReactNode {
  useStore(log.store);
  const [{ attempts, feedback }] = useState(() => log.resultsFile());
  const [status, setStatus] = useState<{ tone: Tone; text: string }>();
  const isEmpty = attempts.length + feedback.length === 0;

  const save = (): void => {
    const name = saveResults(log.resultsFile());
    setStatus({ tone: 'good', text: t('Look for “{name}” in your downloads, and send it to the designer.', { name }) });
  };
  const share = (): void =>
    void shareResults(log.resultsFile()).catch((error: unknown) =>
      setStatus({
        tone: 'danger',
        text: t('Sharing failed, so save the file instead. {cause}', { cause: messageOf(error) }),
      }),
    );
  const forget = (): void => {
    if (!confirm(t('Delete your attempts, ratings and comments from this browser? Files that you have saved stay.')))
      return;
    log.clear();
    onClose();
  };

  const footer = (
    <span className={styles.buttons}>
      {canShareResults() && (
        <Button icon={Share2} disabled={isEmpty} onClick={share}>
          {t('Share…')}
        </Button>
      )}
      <Button variant="primary" icon={Download} disabled={isEmpty} autoFocus onClick={save}>
        {t('Save file')}
      </Button>
    </span>
  );
  return (
    <Dialog title={t('Send results')} onClose={onClose} footer={footer}>
      <div className={styles.form}>
        <p>
          {isEmpty
            ? t('There is nothing to send yet. Play a level first.')
            : t(
                'One small file holds your {attempts, plural, one {# attempt} other {# attempts}}, with the moves and times, and your ratings and comments. Send it to the designer by mail or chat.',
                { attempts: attempts.length },
              )}
        </p>
        <Field stacked label={t('Your name (optional)')}>
          {(control) => (
            <input
              {...control}
              dir="auto"
              autoComplete="nickname"
              maxLength={playtestLimits.nameLength}
              value={log.tester.name}
              onChange={({ target }) => log.setName(target.value)}
            />
          )}
        </Field>
        <div role="status">
          <Note tone={status?.tone}>{status?.text ?? t('You can send again later. Nothing is counted twice.')}</Note>
        </div>
        {!isEmpty && (
          <button type="button" className={styles.link} onClick={forget}>
            {t('Delete my results…')}
          </button>
        )}
      </div>
    </Dialog>
  );
}
