import type { ReactNode } from 'react';
import { boundsOf, forEachCell } from '../../../shared/grid/rect.ts';
import { nameOf, typeOf } from '../../../shared/map/markers.ts';
import type { MapSettings } from '../../../shared/map/settings.ts';
import { t, translate } from '../../../shared/messages.ts';
import type { Cell } from '../../../shared/puzzles/contract.ts';
import type { TerrainReport } from '../../../shared/puzzles/terrain/analysis.ts';
import { forEachRun, type Regions } from '../../../shared/puzzles/terrain/play/regions.ts';
import { ReportBlock, ReportColumns, Stat, Stats } from '../../analysis/report-parts.tsx';
import { useSession } from '../../session/context.ts';
import type { ReportProps } from '../../session/kind-ui.ts';
import { Note } from '../../ui/layout.tsx';
import { CostTable } from './CostTable.tsx';
import { regionColor } from './region-color.ts';
import styles from './terrain.module.css';
import { WorldReportBlock } from './worlds/WorldReportBlock.tsx';

const LISTED = 12;
const SHOWN_CELLS = 500;
const FAIR_GAP = 0.15;

export function Report({ report }: ReportProps<MapSettings, TerrainReport>): ReactNode {
  const { regions, home, unreachable, starts } = report;
  const walkable = regions.sizes.reduce((sum, size) => sum + size, 0);
  const largest = [...regions.sizes.keys()].sort((a, b) => regions.sizes[b] - regions.sizes[a]).slice(0, LISTED);
  return (
    <ReportColumns>
      <div className={styles.overview}>
        <Stats>
          <Stat
            label={t('Regions')}
            value={regions.sizes.length}
            help={t('Parts of the map that a unit cannot walk between')}
          />
          <Stat
            label={t('Walkable')}
            value={t('{share, number, percent}', { share: walkable / (regions.width * regions.height) })}
            help={t('The share of this map’s cells that a unit can stand on')}
          />
          {unreachable.length > 0 && (
            <Stat
              label={t('Markers cut off')}
              value={unreachable.length}
              tone="danger"
              help={t('Markers that no start leads to')}
            />
          )}
          {starts.length > 1 && <Fairness report={report} />}
        </Stats>
        {walkable === regions.width * regions.height && (
          <Note>
            {t('No cell is blocked yet. Set that in the inspector, with Blocks units or under Movement costs.')}
          </Note>
        )}
        <ul className={styles.list}>
          {unreachable.slice(0, LISTED).map((marker, index) => (
            <Place
              key={index}
              name={translate(nameOf(marker))}
              detail={t('unreachable')}
              color="var(--danger)"
              cells={() => [[marker.x, marker.y]]}
            />
          ))}
          {largest.length > 1 &&
            largest.map((region) => (
              <Place
                key={`region-${region}`}
                name={region === home ? t('Home region') : t('Region {number}', { number: region + 1 })}
                detail={t('{n, plural, one {# cell} other {# cells}}', { n: regions.sizes[region] })}
                color={region === home ? 'var(--line-strong)' : regionColor(region)}
                cells={() => cellsOf(regions, region)}
              />
            ))}
        </ul>
      </div>
      {report.world ? (
        <WorldReportBlock world={report.world} />
      ) : (
        <ReportBlock title={t('Cost from each start')}>
          <CostTable report={report} />
        </ReportBlock>
      )}
    </ReportColumns>
  );
}

/** How much more the worst start pays than the best, to reach its nearest goal or its nearest resource. */
function Fairness({ report: { targets, costs } }: { report: TerrainReport }): ReactNode {
  const gaps = ['goal', 'resource'].flatMap((type) => {
    const nearest = costs.map((row) =>
      Math.min(...row.map((cost, index) => (typeOf(targets[index]) === type ? (cost ?? Infinity) : Infinity))),
    );
    const cheapest = Math.min(...nearest);
    return cheapest > 0 && cheapest < Infinity ? [Math.max(...nearest) / cheapest - 1] : [];
  });
  if (gaps.length === 0) return null;
  const gap = Math.max(...gaps);
  return (
    <Stat
      label={t('Start imbalance')}
      value={gap === Infinity ? t('Cut off') : t('{share, number, percent}', { share: gap })}
      tone={gap <= FAIR_GAP ? 'good' : 'warning'}
      help={t('How much more it costs to reach the nearest goal or resource from the worst start than from the best')}
    />
  );
}

interface PlaceProps {
  name: string;
  detail: string;
  color: string;
  cells: () => Cell[];
}

function Place({ name, detail, color, cells }: PlaceProps): ReactNode {
  const session = useSession();
  return (
    <li className={styles.row}>
      <button
        type="button"
        className={styles.name}
        title={t('Show on the map')}
        onClick={() => session.showCells(cells())}
      >
        <i className={styles.swatch} style={{ background: color }} />
        <span>{name}</span>
        <small>{detail}</small>
      </button>
    </li>
  );
}

/** All of a small region; of a large one, the ends of its rows, which outline it. */
function cellsOf(regions: Regions, wanted: number): Cell[] {
  const cells: Cell[] = [];
  forEachRun(regions, boundsOf(regions), (run, region) => {
    if (region !== wanted) return;
    if (regions.sizes[region] <= SHOWN_CELLS) forEachCell(run, (x, y) => cells.push([x, y]));
    else cells.push([run.x, run.y], [run.x + run.width - 1, run.y]);
  });
  const step = Math.ceil(cells.length / SHOWN_CELLS);
  return cells.filter((_, index) => index % step === 0);
}
