import { CircleSlash, RefreshCw } from 'lucide-react';
import { memo, useMemo, type ReactNode } from 'react';
import { t, translate } from '../../shared/messages.ts';
import type { PackContext } from '../../shared/pack/context.ts';
import type { Candidate } from '../../shared/planning/generate/search.ts';
import type { SeriesRequest } from '../../shared/planning/generate/series.ts';
import { describeTarget, scaleOf, spellOutTarget } from '../../shared/planning/targets/scale.ts';
import { knobsOf } from '../../shared/planning/targets/tune.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';
import { IconButton } from '../ui/Button.tsx';
import { Progress } from '../ui/layout.tsx';
import { LevelThumbnail } from '../ui/LevelThumbnail.tsx';
import type { Gallery, Slot } from './gallery.ts';
import styles from './generate.module.css';

const PICTURE_SIZE = 128;

interface Props {
  gallery: Gallery;
  slot: Slot;
  request?: SeriesRequest;
  /** Whether a worker is at this place now, as far as can be told. */
  isNext: boolean;
}

export const CandidateCard = memo(function CandidateCard({ gallery, slot, request, isNext }: Props): ReactNode {
  const { place, candidate, isKept, isSearching, cause } = slot;
  const number = place + 1;
  const shown = isSearching ? undefined : candidate;
  return (
    <li className={styles.card} data-state={shown ? (isKept ? 'kept' : 'dropped') : 'empty'}>
      {shown && request ? (
        <label>
          <input
            type="checkbox"
            aria-label={t('Keep level {number}', { number })}
            checked={isKept}
            onChange={() => gallery.setKept([place], !isKept)}
          />
          <LevelThumbnail level={shown.level} size={PICTURE_SIZE} context={request.basis.context} />
          <Caption candidate={shown} context={request.basis.context} />
          {cause && (
            <small data-tone="warning" title={translate(cause)}>
              {t('No other was found')}
            </small>
          )}
        </label>
      ) : (
        <div>
          {cause ? <CircleSlash size={18} /> : <b>{number}</b>}
          {isNext && <Progress label={t('Looking for level {number}', { number })} />}
          {cause && <small>{translate(cause)}</small>}
        </div>
      )}
      {!isSearching && request && (
        <span className={styles.again}>
          <IconButton
            icon={RefreshCw}
            label={t('Find another level {number}', { number })}
            onClick={() => void gallery.searchAgain([place])}
          />
        </span>
      )}
    </li>
  );
});

function Caption({ candidate, context }: { candidate: Candidate; context: PackContext }): ReactNode {
  const { level, place, names = [], target, difficulty, isOnTarget } = candidate;
  const scale = scaleOf(level, context);
  const fact = useMemo(() => knobsOf(level, context).at(0)?.describe(level), [level, context]);
  const values = { result: spellOutTarget(difficulty, scale), target: describeTarget(target, scale) };
  const heading = names.length > 0 ? t('{number}. {name}', { number: place + 1, name: names[0] }) : String(place + 1);
  const isExact = isOnTarget && scale.valueOf(difficulty) === scale.valueOf(target) && scale.unit !== 'percent';
  const standing = isExact ? translate(values.result) : t('{result} (target {target})', values);
  const goals = translate(kindOf(level).listing?.goals?.(level, context) ?? '');
  return (
    <>
      <strong title={heading}>{heading}</strong>
      <small title={standing} data-tone={isOnTarget ? undefined : 'warning'}>
        {standing}
      </small>
      {fact && <small>{translate(fact)}</small>}
      {goals && <small title={goals}>{goals}</small>}
      {!isOnTarget && (
        <small className={styles.miss} data-tone="warning">
          {difficulty > target ? t('Too hard') : t('Too easy')}
        </small>
      )}
    </>
  );
}
