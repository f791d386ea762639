import { MessageSquareHeart, Send } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import type { ListedLevel } from '../../shared/formats/html/payload.ts';
import { t, translate } from '../../shared/messages.ts';
import type { PlayOptions } from '../../shared/puzzles/play-options.ts';
import { outcomeOf, type Session } from '../../shared/puzzles/session.ts';
import { playCommandsFor } from '../play/commands.ts';
import type { PlayServices, PlayTarget } from '../play/contract.ts';
import { isInProgress } from '../play/game-controller.ts';
import { PlayHost } from '../play/PlayHost.tsx';
import { seedAfter, seedOtherThan } from '../play/seeds.ts';
import { CaptionedButton } from '../play/TesterActions.tsx';
import { Button } from '../ui/Button.tsx';
import { FeedbackDialog, QuickFeedback } from './Feedback.tsx';
import { unsavedWarning } from './LevelMenu.tsx';
import styles from './Player.module.css';
import type { Progress } from './progress.ts';
import type { Recorder } from './recorder.ts';
import type { ResultLog } from './result-log.ts';
import { openLevel } from './route.ts';
import { SendDialog } from './SendDialog.tsx';
import { useCommandKeys } from './use-command-keys.ts';

export interface OpenLevelProps {
  listed: ListedLevel;
  /** The level after it, if that is unlocked. */
  next?: ListedLevel;
  isLast: boolean;
  options: PlayOptions;
  progress: Progress;
  log: ResultLog;
  recorder: Recorder;
  services: PlayServices;
  /** The games that were left in progress, by the level's id. */
  unfinished: Map<string, Session>;
  isSaved: boolean;
}

export function OpenLevel(props: OpenLevelProps): ReactNode {
  const { listed, next, isLast, options, progress, log, recorder, services, unfinished, isSaved } = props;
  const [level, context] = [listed.level(), listed.context()];
  const [seed] = useState(() => {
    if (options.newSeeds) return seedOtherThan(level.seed);
    return progress.hasFinished(listed) ? seedAfter(level, level.seed) : level.seed;
  });
  const [target, setTarget] = useState<PlayTarget | null>(null);
  const [dialog, setDialog] = useState<'feedback' | 'send' | null>(null);
  const commands = useMemo(() => playCommandsFor(services.kinds), [services]);
  useCommandKeys(commands, dialog ? null : target);

  const [resumed] = useState(() => unfinished.get(level.id));
  useEffect(
    () =>
      target?.controller.store.subscribe(({ session }) =>
        isInProgress(session) ? unfinished.set(level.id, session) : unfinished.delete(level.id),
      ),
    [target, unfinished, level.id],
  );
  useEffect(() => (target ? recorder.follow(listed, target.controller.store) : undefined), [recorder, listed, target]);

  // The clock is paused while the tester writes a comment.
  useEffect(() => {
    if (!dialog || !target) return;
    const { controller } = target;
    if (controller.status.session.paused || outcomeOf(controller.status.session)) return;
    controller.pause(true);
    return () => controller.pause(false);
  }, [dialog, target]);

  useEffect(() => {
    const leaveOnEscape = ({ key, defaultPrevented }: KeyboardEvent): void => {
      // Ignore an Escape that has just closed a dialog.
      if (key === 'Escape' && !defaultPrevented) openLevel(null);
    };
    addEventListener('keydown', leaveOnEscape);
    return () => removeEventListener('keydown', leaveOnEscape);
  }, []);

  const underResult = (
    <QuickFeedback log={log} level={listed} onComment={() => setDialog('feedback')}>
      {isLast && (
        <Button icon={Send} onClick={() => setDialog('send')}>
          {t('Send results')}
        </Button>
      )}
    </QuickFeedback>
  );
  return (
    <main className={styles.game}>
      <PlayHost
        {...{ level, context, seed, resumed, options, services, underResult }}
        notes={level.notes}
        winWarning={isSaved ? undefined : translate(unsavedWarning)}
        tools={
          <CaptionedButton
            icon={MessageSquareHeart}
            aria-label={t('Rate this level')}
            onClick={() => setDialog('feedback')}
          >
            {t('Rate // a level')}
          </CaptionedButton>
        }
        isForTesters
        exitLabel={t('All levels')}
        onExit={() => openLevel(null)}
        onNext={next && (() => openLevel(next.id))}
        onFinish={(outcome) => progress.recordOutcome(level.id, outcome)}
        onTarget={setTarget}
      />
      {dialog === 'feedback' && <FeedbackDialog log={log} level={listed} onClose={() => setDialog(null)} />}
      {dialog === 'send' && <SendDialog log={log} onClose={() => setDialog(null)} />}
    </main>
  );
}
