import type { ReactNode } from 'react';
import { nameOf } from '../../../shared/map/markers.ts';
import { t, translate } from '../../../shared/messages.ts';
import type { TerrainReport } from '../../../shared/puzzles/terrain/analysis.ts';
import { Note } from '../../ui/layout.tsx';
import styles from './terrain.module.css';

const LISTED_TARGETS = 100;

export function CostTable({ report }: { report: TerrainReport }): ReactNode {
  const { starts, targets, costs } = report;
  if (starts.length === 0 || targets.length === 0) {
    return <Note>{t('Place starts, and goals or resources, to compare what it costs to walk between them.')}</Note>;
  }
  if (costs.length === 0) return <Note>{t('This map is large. Press Analyse for the costs from each start.')}</Note>;
  return (
    <div className={styles.costsFrame} tabIndex={0}>
      <table className={styles.costs} aria-label={t('Cost from each start')}>
        <thead>
          <tr>
            <th scope="col">{t('To')}</th>
            {starts.map((start, index) => (
              <th key={index} scope="col">
                {translate(nameOf(start))}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {targets.slice(0, LISTED_TARGETS).map((target, index) => {
            const row = costs.map((fromStart) => fromStart[index]);
            const least = Math.min(...row.map((cost) => cost ?? Infinity));
            return (
              <tr key={index}>
                <th scope="row">{translate(nameOf(target))}</th>
                {row.map((cost, start) => (
                  <td
                    key={start}
                    data-tone={cost === null ? 'none' : cost === least && row.length > 1 ? 'least' : undefined}
                  >
                    {cost === null ? t('no path') : cost.toFixed(1)}
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
      {starts.length > 1 && <Note>{t('The lowest cost in each row is green.')}</Note>}
      {targets.length > LISTED_TARGETS && <Note>{t('The command line lists the costs to the rest.')}</Note>}
    </div>
  );
}
