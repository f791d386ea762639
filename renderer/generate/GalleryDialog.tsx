import { Sparkles, Square, TriangleAlert } from 'lucide-react';
import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { msg, t, translate, type Localizable } from '../../shared/messages.ts';
import { useSession } from '../session/context.ts';
import { useStore } from '../state/store.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog, useUnsavedWarning } from '../ui/Dialog.tsx';
import { Empty, Note, Progress, Spacer } from '../ui/layout.tsx';
import { CandidateCard } from './CandidateCard.tsx';
import { keptIn, type Gallery, type GalleryState } from './gallery.ts';
import styles from './generate.module.css';

interface Props {
  title: string;
  gallery: Gallery;
  /** What the empty gallery says. */
  invitation: string;
  /** Why the form cannot be run as it is. */
  refusal?: Localizable;
  isReady?: boolean;
  addsVariants?: boolean;
  onGenerate: () => void;
  /** False if the levels could not be added. */
  onAdd: () => boolean;
  onClose: () => void;
  /** The form. */
  children: ReactNode;
}

/** A form beside the candidates that it generates. */
export function GalleryDialog(props: Props): ReactNode {
  const { title, gallery, refusal, isReady = true, addsVariants, onGenerate, onAdd, onClose, children } = props;
  const session = useSession();
  const state = useStore(gallery, (whole) => whole);
  const runButton = useRef<HTMLButtonElement>(null);
  const kept = keptIn(state.slots).length;
  const canGenerate = isReady && !refusal && !state.isRunning;
  useUnsavedWarning(kept > 0 ? t('The generated levels have not been added to the pack.') : undefined);
  useEffect(() => () => gallery.stop(), [gallery]);

  const close = async (): Promise<void> => {
    const question = {
      message: msg('Discard {n, plural, one {# generated level} other {# generated levels}}?', { n: kept }),
      detail: msg('The generated levels have not been added to the pack.'),
      answers: { discard: msg('Discard'), cancel: msg('Cancel') },
    };
    if (kept === 0 || (await session.ask(question)) === 'discard') onClose();
  };
  const onKey = ({ key, target, nativeEvent }: KeyboardEvent): void => {
    const isEntered = key === 'Enter' && target instanceof HTMLInputElement && !nativeEvent.isComposing;
    // After a pause, so that the field has passed on what was typed.
    if (isEntered && canGenerate && kept === 0) setTimeout(() => runButton.current?.click());
  };
  const footer = (
    <>
      <Status gallery={gallery} state={state} />
      <Button onClick={() => void close()}>{t('Cancel')}</Button>
      <Button variant={kept > 0 ? 'primary' : 'plain'} disabled={kept === 0} onClick={() => onAdd() && onClose()}>
        {addsVariants
          ? t('{n, plural, =0 {Add variants} one {Add # variant} other {Add # variants}}', { n: kept })
          : t('{n, plural, =0 {Add levels} one {Add # level} other {Add # levels}}', { n: kept })}
      </Button>
    </>
  );
  return (
    <Dialog title={title} size="large" onClose={() => void close()} onKey={onKey} footer={footer}>
      <div className={styles.split}>
        <div className={styles.side}>
          <div className={styles.form}>{children}</div>
          <div className={styles.run}>
            {refusal && (
              <div role="alert">
                <Note tone="danger">{translate(refusal)}</Note>
              </div>
            )}
            <Button
              ref={runButton}
              variant={kept > 0 || state.isRunning ? 'plain' : 'primary'}
              icon={state.isRunning ? Square : Sparkles}
              disabled={!state.isRunning && !canGenerate}
              onClick={state.isRunning ? () => gallery.stop() : onGenerate}
            >
              {state.isRunning ? t('Stop') : kept > 0 ? t('Regenerate all') : t('Generate')}
            </Button>
          </div>
        </div>
        <Candidates {...props} state={state} />
      </div>
    </Dialog>
  );
}

function Candidates({ gallery, invitation, state }: Props & { state: GalleryState }): ReactNode {
  const { cores } = useSession().host;
  const { slots, request, failure } = state;
  if (failure && !slots.some(({ candidate }) => candidate)) {
    return (
      <div role="alert">
        <Empty icon={TriangleAlert} title={t('Nothing was generated')}>
          {translate(failure)}
        </Empty>
      </div>
    );
  }
  if (slots.length === 0) {
    return (
      <Empty icon={Sparkles} title={t('Levels appear here as they are found')}>
        {invitation}
      </Empty>
    );
  }
  const next = slots.filter(({ isSearching }) => isSearching).slice(0, cores);
  return (
    <ul className={styles.gallery} aria-label={t('Generated levels')}>
      {slots.map((slot) => (
        <CandidateCard key={slot.place} {...{ gallery, slot, request }} isNext={next.includes(slot)} />
      ))}
    </ul>
  );
}

function Status({
  gallery,
  state: { slots, request, isRunning, failure },
}: {
  gallery: Gallery;
  state: GalleryState;
}): ReactNode {
  const settled = slots.filter(({ isSearching }) => !isSearching);
  const found = settled.filter(({ candidate }) => candidate).length;
  const missed = keptIn(settled).filter(({ isOnTarget }) => !isOnTarget).length;
  const open = settled.filter(({ candidate, isKept }) => !candidate || !isKept).map(({ place }) => place);
  return (
    <>
      <div className={styles.status} role="status">
        {isRunning && <Progress label={t('Generating')} share={settled.length / slots.length} />}
        {slots.length > 0 && (
          <Note>{t('{found, number} of {count, number} found', { found, count: slots.length })}</Note>
        )}
        {missed > 0 && (
          <Note tone="warning">
            {t('{n, plural, one {# misses its target} other {# miss their targets}}', { n: missed })}
          </Note>
        )}
        {failure && found > 0 && <Note tone="danger">{translate(failure)}</Note>}
      </div>
      <Spacer />
      {open.length > 0 && request && !isRunning && (
        <Button variant="ghost" onClick={() => void gallery.searchAgain(open)}>
          {t('{n, plural, one {Fill # open place} other {Fill # open places}}', { n: open.length })}
        </Button>
      )}
    </>
  );
}
