import { MessageSquare, MessageSquareText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { ListedLevel } from '../../shared/formats/html/payload.ts';
import { t, translate } from '../../shared/messages.ts';
import { playtestLimits } from '../../shared/pack/playtests.ts';
import { ratings } from '../play/ratings.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Field } from '../ui/Field.tsx';
import { Note } from '../ui/layout.tsx';
import styles from './forms.module.css';
import type { Opinion, ResultLog } from './result-log.ts';

interface FeedbackProps {
  log: ResultLog;
  level: ListedLevel;
}

function useOpinion({ log, level }: FeedbackProps): Opinion {
  useStore(log.store);
  return log.feedbackOn(level) ?? { comment: '' };
}

/** One row under a game's result, which a tester may ignore. */
export function QuickFeedback({
  onComment,
  children,
  ...props
}: FeedbackProps & { onComment: () => void; children: ReactNode }): ReactNode {
  const { comment } = useOpinion(props);
  return (
    <div className={styles.quick}>
      <div>
        <Faces {...props} />
        <IconButton
          icon={comment ? MessageSquareText : MessageSquare}
          label={comment ? t('Edit your comment') : t('Add a comment')}
          onClick={onComment}
        />
      </div>
      {children}
    </div>
  );
}

/** Every letter is kept as it is typed, so there is nothing to confirm. */
export function FeedbackDialog({ onClose, ...props }: FeedbackProps & { onClose: () => void }): ReactNode {
  const { log, level } = props;
  const { comment } = useOpinion(props);
  const done = (
    <span className={styles.buttons}>
      <Button variant="primary" onClick={onClose}>
        {t('Done')}
      </Button>
    </span>
  );
  return (
    <Dialog title={t('How was this level?')} onClose={onClose} footer={done}>
      <div className={styles.form}>
        <Faces {...props} />
        <Field stacked label={t('Comment')}>
          {(control) => (
            <textarea
              {...control}
              dir="auto"
              rows={3}
              maxLength={playtestLimits.commentLength}
              placeholder={t('Too easy? Unfair? Confusing?')}
              value={comment}
              onChange={({ target }) => log.giveFeedback(level, { comment: target.value })}
            />
          )}
        </Field>
        <Note>{t('The designer sees this when you send your results.')}</Note>
      </div>
    </Dialog>
  );
}

/** A second press clears the rating. */
function Faces(props: FeedbackProps): ReactNode {
  const { log, level } = props;
  const { rating } = useOpinion(props);
  return (
    <div className={styles.faces} role="group" aria-label={t('Your rating')}>
      {ratings.map(({ value, label, icon: Icon }) => (
        <button
          key={value}
          type="button"
          title={translate(label)}
          aria-label={translate(label)}
          aria-pressed={value === rating}
          onClick={() => log.giveFeedback(level, { rating: value === rating ? undefined : value })}
        >
          <Icon size={24} />
        </button>
      ))}
    </div>
  );
}
