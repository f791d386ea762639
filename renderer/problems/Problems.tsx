import { deepEqual } from 'fast-equals';
import { CircleAlert, CircleCheck, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { t, translate } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import type { Problem } from '../../shared/puzzles/contract.ts';
import { identityOf } from '../../shared/puzzles/registry.ts';
import { useReportProblems } from '../analysis/store.ts';
import { useSession } from '../session/context.ts';
import { useArtProblems } from '../tilesets/art-problems.ts';
import { ArtProblems } from '../tilesets/ArtProblems.tsx';
import { usePage } from '../ui/use-page.tsx';
import { useChecks } from './level-problems.ts';
import styles from './Problems.module.css';

/** What the checks and the analysis found, errors first. Undefined until the level has been checked. */
export function useProblems(level: Level): Problem[] | undefined {
  const checked = useChecks(level);
  const analysed = useReportProblems(level);
  // The checks and the analysis both find a world's problems, so repeats are removed.
  const keyOf = ({ code, cells }: Problem): string => `${code} ${cells.at(0)?.join()}`;
  const found = new Map<string, Problem[]>();
  if (analysed.length > 0)
    for (const each of checked ?? []) if (!found.get(keyOf(each))?.push(each)) found.set(keyOf(each), [each]);
  const onlyAnalysed = analysed.filter(
    (problem) => !found.get(keyOf(problem))?.some((other) => deepEqual(other, problem)),
  );
  return checked && [...checked, ...onlyAnalysed].sort((a, b) => a.severity.localeCompare(b.severity));
}

export function Problems({ level }: { level: Level }): ReactNode {
  const session = useSession();
  const problems = useProblems(level);
  const artProblems = useArtProblems();
  const page = usePage(problems ?? []);
  if (!problems) return null;
  if (problems.length + artProblems.length === 0) {
    return (
      <p className={styles.none}>
        <CircleCheck />
        <strong>{t('No problems')}</strong>
        {identityOf(level, session.context).hasRules
          ? t('The level is checked as you paint. Press F5 to play it.')
          : t('The level is checked as you paint.')}
      </p>
    );
  }
  return (
    <>
      <ArtProblems problems={artProblems} />
      <ul className={styles.list} aria-label={t('Problems')}>
        {page.entries.map(([index, { severity, message, cells }]) => (
          <li key={index}>
            <button type="button" data-severity={severity} onClick={() => session.showCells(cells)}>
              {severity === 'error' ? (
                <CircleAlert aria-label={t('Error')} />
              ) : (
                <TriangleAlert aria-label={t('Warning')} />
              )}
              <span>{translate(message)}</span>
              {cells.length > 0 && (
                <small>
                  {cells.length === 1
                    ? cells[0].join(', ')
                    : t('{cells, plural, one {# cell} other {# cells}}', { cells: cells.length })}
                </small>
              )}
            </button>
          </li>
        ))}
      </ul>
      {page.controls}
    </>
  );
}
