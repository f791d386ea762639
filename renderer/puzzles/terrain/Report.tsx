import type { ReactNode } from 'react';
import { boundsOf, forEachCell } from '../../../shared/grid/rect.ts';
import type { Cell } from '../../../shared/puzzles/contract.ts';
import type { TerrainReport } from '../../../shared/puzzles/terrain/analysis.ts';
import { nameOf } from '../../../shared/puzzles/terrain/markers.ts';
import { forEachRun, type Regions } from '../../../shared/puzzles/terrain/play/regions.ts';
import type { TerrainSettings } from '../../../shared/puzzles/terrain/settings.ts';
import { count, percent } from '../../../shared/words.ts';
import { showCells } from '../../state/editor.ts';
import { Note } from '../../ui/layout.tsx';
import type { ReportProps } from '../contract.ts';
import { CostTable } from './CostTable.tsx';
import { regionColor } from './region-color.ts';
import styles from './terrain.module.css';

const LISTED = 12;
const SHOWN_CELLS = 500;

export function Report({ report }: ReportProps<TerrainSettings, TerrainReport>): ReactNode {
  const { regions, unreachable } = report;
  const walkable = regions.sizes.reduce((sum, size) => sum + size, 0);
  const largest = [...regions.sizes.keys()].sort((a, b) => regions.sizes[b] - regions.sizes[a]).slice(0, LISTED);
  return (
    <div className={styles.report}>
      <div>
        <h3>{count(regions.sizes.length, 'walkable region')}</h3>
        <Note>{percent(walkable / (regions.width * regions.height))} of the map can be walked on.</Note>
        <ul className={styles.list}>
          {largest.map((region) => (
            <li key={region} className={styles.row}>
              <button
                type="button"
                className={styles.name}
                title="Show this region"
                onClick={() => showCells(cellsOf(regions, region))}
              >
                <i className={styles.swatch} style={{ background: regionColor(region) }} />
                <span>Region {region + 1}</span>
                <small>{count(regions.sizes[region], 'cell')}</small>
              </button>
            </li>
          ))}
        </ul>
        {unreachable.length > 0 && <h3>{count(unreachable.length, 'unreachable marker')}</h3>}
        <ul className={styles.list}>
          {unreachable.slice(0, LISTED).map((marker, index) => (
            <li key={index} className={styles.row}>
              <button
                type="button"
                className={styles.name}
                title="Show this marker"
                onClick={() => showCells([[marker.x, marker.y]])}
              >
                <span>{nameOf(marker)}</span>
                <small>
                  {marker.x}, {marker.y}
                </small>
              </button>
            </li>
          ))}
        </ul>
      </div>
      <CostTable report={report} />
    </div>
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
