import { History, Play } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { t, translate } from '../../shared/messages.ts';
import type { Level, Pack } from '../../shared/pack/model.ts';
import type { Attempt, Feedback } from '../../shared/pack/playtests.ts';
import { resultsOn, testerName } from '../../shared/planning/attempts/level-results.ts';
import { dateAndTime, timeAgo } from '../files/time.ts';
import { ratings } from '../play/ratings.ts';
import { useSession } from '../session/context.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Badge, Note, Row, Spacer } from '../ui/layout.tsx';
import { LevelThumbnail } from '../ui/LevelThumbnail.tsx';
import { addResults } from './add-results.tsx';
import styles from './results.module.css';
import { durationText, verdictOn } from './words.ts';

/** How many comments, and how many attempts, are added at a time. */
const PAGE = 20;

export interface LevelDetailsProps {
  pack: Pack;
  level: Level;
  onReplay: (attempt: Attempt) => void;
}

/** Every rating, comment and attempt on one level. */
export function LevelDetails({ pack, level, onReplay }: LevelDetailsProps): ReactNode {
  const session = useSession();
  const results = resultsOn(level, pack);
  if (!results) return null;
  const { version, attempts, feedback, totals } = results;
  const older = attempts.filter((attempt) => attempt.version !== version).length;
  const hasUnchecked = attempts.some(
    (attempt) => attempt.version === version && attempt.result === 'won' && attempt.confirmed === undefined,
  );
  const entryOf = <Item extends Attempt | Feedback>(record: Item): EntryProps<Item> => ({
    record,
    tester: translate(testerName(pack, record.tester)),
    isOlder: record.version !== version,
  });
  return (
    <section className={styles.details} aria-label={t('Results of this level')} tabIndex={0}>
      <header>
        <LevelThumbnail level={level} size={72} />
        <div>
          <h3>{level.name || level.id}</h3>
          <p>
            {totals.attempts > 0
              ? t('{wins, number} of {attempts, plural, one {# attempt} other {# attempts}} won', {
                  wins: totals.wins,
                  attempts: totals.attempts,
                })
              : t('No finished attempt on this version yet')}
          </p>
          {older > 0 && (
            <Note>
              {t(
                '{older, plural, one {# attempt on an older version does} other {# attempts on an older version do}} not count.',
                { older },
              )}
            </Note>
          )}
        </div>
      </header>
      {hasUnchecked && (
        <Row>
          <Note tone="warning">{t('Some wins do not count yet, as their moves have not been checked.')}</Note>
          <Spacer />
          <Button onClick={() => void addResults(session, [])}>{t('Check now')}</Button>
        </Row>
      )}
      <PagedList title={t('Ratings and comments')} items={feedback}>
        {(each) => <FeedbackEntry {...entryOf(each)} />}
      </PagedList>
      <PagedList title={t('Attempts // the list of them')} items={attempts}>
        {(attempt) => <AttemptEntry {...entryOf(attempt)} onReplay={() => onReplay(attempt)} />}
      </PagedList>
    </section>
  );
}

interface PagedListProps<Item> {
  title: string;
  items: readonly Item[];
  children: (item: Item) => ReactNode;
}

function PagedList<Item>({ title, items, children }: PagedListProps<Item>): ReactNode {
  const [shown, setShown] = useState(PAGE);
  if (items.length === 0) return null;
  return (
    <>
      <h4>
        {title} <span>{items.length}</span>
      </h4>
      <ul aria-label={title}>
        {items.slice(0, shown).map((item, index) => (
          <li key={index}>{children(item)}</li>
        ))}
      </ul>
      {items.length > shown && <Button onClick={() => setShown(shown + PAGE)}>{t('Show more')}</Button>}
    </>
  );
}

interface EntryProps<Item> {
  record: Item;
  tester: string;
  isOlder: boolean;
}

function Byline({ record, tester, isOlder }: EntryProps<Attempt | Feedback>): ReactNode {
  return (
    <>
      <bdi className={styles.tester} title={tester}>
        {tester}
      </bdi>
      {isOlder && <Badge icon={History}>{t('Older version')}</Badge>}
      <Spacer />
      <small title={dateAndTime(record.at)}>{timeAgo(record.at)}</small>
    </>
  );
}

function FeedbackEntry(props: EntryProps<Feedback>): ReactNode {
  const { rating, comment } = props.record;
  const face = ratings.find(({ value }) => value === rating);
  return (
    <div className={styles.entry}>
      <Row>
        <Byline {...props} />
      </Row>
      {face && (
        <small className={styles.face}>
          <face.icon size={15} />
          {t('{rating} of 5: {words}', { rating: face.value, words: face.label })}
        </small>
      )}
      {comment.trim() && (
        <p className={styles.comment} dir="auto">
          {comment.trim()}
        </p>
      )}
    </div>
  );
}

function AttemptEntry({ onReplay, ...props }: EntryProps<Attempt> & { onReplay: () => void }): ReactNode {
  const { record, tester, isOlder } = props;
  const { milliseconds, moveCount: moves, undos, hints, seed } = record;
  const { label, tone, detail } = verdictOn(record, isOlder);
  const facts = [
    durationText(milliseconds / 1000),
    t('{moves, plural, one {# move} other {# moves}}', { moves }),
    undos > 0 && t('{undos, plural, one {# undo} other {# undos}}', { undos }),
    hints > 0 && t('{hints, plural, one {# hint} other {# hints}}', { hints }),
    t('Seed {seed}', { seed: String(seed) }),
  ];
  return (
    <>
      <div className={styles.entry}>
        <Row>
          <Byline {...props} />
        </Row>
        <Row>
          <span className={styles.verdict} title={detail && translate(detail)}>
            <Badge tone={tone}>{translate(label)}</Badge>
          </span>
          <small>{facts.filter(Boolean).join(' · ')}</small>
        </Row>
      </div>
      <IconButton icon={Play} label={t('Replay the attempt of {tester}', { tester })} onClick={onReplay} />
    </>
  );
}
