import type { ReactNode } from 'react';
import type { TerrainReport } from '../../../shared/puzzles/terrain/analysis.ts';
import { nameOf, typeOf, type MarkerType } from '../../../shared/puzzles/terrain/markers.ts';
import { percent } from '../../../shared/words.ts';
import { Badge, Note, Row } from '../../ui/layout.tsx';
import styles from './terrain.module.css';

const LISTED_TARGETS = 100;
/** Starts count as even while the dearest pays at most this much more than the cheapest. */
const FAIR_SPREAD = 0.15;

export function CostTable({ report }: { report: TerrainReport }): ReactNode {
  const { starts, targets, costs } = report;
  if (starts.length === 0 || targets.length === 0) {
    return <Note>Place starts, and goals or resources, to compare what it costs to walk between them.</Note>;
  }
  if (costs.length === 0) return <Note>This map is large. Run the full analysis for the costs from each start.</Note>;
  return (
    <div>
      <Row>
        <h3>Cost from each start</h3>
        <Fairness report={report} type="goal" />
        <Fairness report={report} type="resource" />
      </Row>
      <table className={styles.costs} aria-label="Cost from each start">
        <thead>
          <tr>
            <th scope="col">To</th>
            {starts.map((start, index) => (
              <th key={index} scope="col">
                {nameOf(start)}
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
                <th scope="row">{nameOf(target)}</th>
                {row.map((cost, start) => (
                  <td
                    key={start}
                    data-tone={cost === null ? 'none' : cost === least && row.length > 1 ? 'least' : undefined}
                  >
                    {cost?.toFixed(1) ?? 'no path'}
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
      {targets.length > LISTED_TARGETS && <Note>The command line lists the costs to the rest.</Note>}
    </div>
  );
}

/** Compares what each start pays to reach its nearest marker of a type. */
function Fairness({ report: { targets, costs }, type }: { report: TerrainReport; type: MarkerType }): ReactNode {
  const nearest = costs.map((row) =>
    row.reduce<number>(
      (least, cost, index) => (typeOf(targets[index]) === type ? Math.min(least, cost ?? Infinity) : least),
      Infinity,
    ),
  );
  const [cheapest, dearest] = [Math.min(...nearest), Math.max(...nearest)];
  if (nearest.length < 2 || cheapest === Infinity) return null;
  if (dearest === Infinity) return <Badge tone="danger">A start reaches no {type}</Badge>;
  if (dearest <= cheapest * (1 + FAIR_SPREAD)) return <Badge tone="good">Nearest {type}: even</Badge>;
  return (
    <Badge tone="warning">
      Nearest {type}: {percent(1 - cheapest / dearest)} cheaper for one start
    </Badge>
  );
}
