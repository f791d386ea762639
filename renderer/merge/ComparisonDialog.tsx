import { ChevronRight } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { msg, t, translate, type Localizable } from '../../shared/messages.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Note, Spacer } from '../ui/layout.tsx';
import type { Comparison, Option } from './comparison.ts';
import styles from './merge.module.css';
import { SideBySide } from './SideBySide.tsx';
import { useDifferences } from './use-differences.ts';

export interface ComparisonDialogProps<Choice> {
  title: string;
  comparisons: readonly Comparison<Choice>[];
  /** What else has happened, or will. */
  notes: readonly Localizable[];
  closeLabel: string;
  applyLabel: string;
  /** By each comparison's key. */
  onApply: (choices: ReadonlyMap<string, Choice>) => void;
  onClose: () => void;
}

/** Goes through things that have two versions, and asks what to do with each. */
export function ComparisonDialog<Choice extends string>(props: ComparisonDialogProps<Choice>): ReactNode {
  const { title, comparisons, notes, closeLabel, applyLabel, onApply, onClose } = props;
  const group = useId();
  const [index, setIndex] = useState(0);
  const [choices, setChoices] = useState(
    () => new Map(comparisons.flatMap(({ key, suggested }) => (suggested ? [[key, suggested] as const] : []))),
  );
  const shown = comparisons[index];
  const differences = useDifferences(shown.versions);
  const chosenFor = ({ key, options }: Comparison<Choice>): Option<Choice> | undefined =>
    options.find(({ value }) => value === choices.get(key));
  const chosen = chosenFor(shown);
  const undecided = comparisons.length - choices.size;
  const choose = (choice: Choice, among: readonly Comparison<Choice>[]): void => {
    const possible = among.filter(({ options }) => options.some(({ value }) => value === choice));
    setChoices(new Map([...choices, ...possible.map(({ key }) => [key, choice] as const)]));
  };
  const hasSeveral = comparisons.length > 1;

  const footer = (
    <>
      {hasSeveral && (
        <>
          <Button disabled={!chosen} onClick={() => chosen && choose(chosen.value, comparisons)}>
            {t('Use this choice for all')}
          </Button>
          <Button icon={ChevronRight} onClick={() => setIndex((index + 1) % comparisons.length)}>
            {t('Next')}
          </Button>
        </>
      )}
      <Spacer />
      {undecided > 0 && (
        <Note>
          {hasSeveral ? t('{n, number} left to choose', { n: undecided }) : t('Choose which version to keep.')}
        </Note>
      )}
      <Button onClick={onClose}>{closeLabel}</Button>
      <Button variant="primary" disabled={undecided > 0} onClick={() => onApply(choices)}>
        {applyLabel}
      </Button>
    </>
  );
  return (
    <Dialog title={title} size="large" footer={footer} onClose={onClose}>
      <div className={styles.layout}>
        <div className={styles.list}>
          <div role="radiogroup" aria-label={t('To choose')}>
            {comparisons.map((comparison, place) => (
              <label key={comparison.key}>
                <input
                  type="radio"
                  name={`${group}-shown`}
                  checked={place === index}
                  onChange={() => setIndex(place)}
                />
                <strong>{translate(comparison.title)}</strong>
                <small>
                  <span>{translate(comparison.subject)}</span>
                  <span>{translate(chosenFor(comparison)?.label ?? msg('Not chosen'))}</span>
                </small>
              </label>
            ))}
          </div>
          {notes.map((note, place) => (
            <Note key={place}>{translate(note)}</Note>
          ))}
        </div>
        <section className={styles.detail} aria-label={translate(shown.title)} tabIndex={0}>
          <header>
            <div>
              <h3>{translate(shown.title)}</h3>
              <Note>{translate(shown.reason)}</Note>
            </div>
            <div className={styles.options} role="radiogroup" aria-label={t('What to do')}>
              {shown.options.map(({ value, label }) => (
                <label key={value}>
                  <input
                    type="radio"
                    name={`${group}-choice`}
                    checked={value === chosen?.value}
                    onChange={() => choose(value, [shown])}
                  />
                  {translate(label)}
                </label>
              ))}
            </div>
          </header>
          <SideBySide
            key={shown.key}
            captions={shown.captions}
            versions={shown.versions}
            differences={differences}
            keeps={chosen?.keeps ?? [false, false]}
          />
        </section>
      </div>
    </Dialog>
  );
}
