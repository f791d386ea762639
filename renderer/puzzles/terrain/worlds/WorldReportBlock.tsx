import { Ban, Flag, KeyRound, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { nameOf } from '../../../../shared/map/markers.ts';
import { t, translate } from '../../../../shared/messages.ts';
import type { WorldReport } from '../../../../shared/puzzles/terrain/world-analysis.ts';
import { ReportBlock } from '../../../analysis/report-parts.tsx';
import { useSession } from '../../../session/context.ts';
import { Note } from '../../../ui/layout.tsx';
import styles from '../terrain.module.css';

const LISTED = 100;

/** The maps that are out of reach, and the stops of the winning walk. A click goes to the place. */
export function WorldReportBlock({ world: { maps, stops } }: { world: WorldReport }): ReactNode {
  const session = useSession();
  const cutOff = maps.filter(({ isReached }) => !isReached);
  const names = new Map(maps.map(({ id, name }) => [id, name]));
  const row = (key: string | number, Icon: LucideIcon, name: string, detail: string, show: () => void): ReactNode => (
    <li key={key} className={styles.row}>
      <button type="button" className={styles.name} title={t('Show on the map')} onClick={show}>
        <Icon />
        <span>{name}</span>
        <small>{detail}</small>
      </button>
    </li>
  );
  return (
    <ReportBlock title={t('The whole game')}>
      <Note>
        {t('{reached, number} of {total, plural, one {# map} other {# maps}} can be reached.', {
          reached: maps.length - cutOff.length,
          total: maps.length,
        })}{' '}
        {stops.length > 0 && t('The winning walk stops at these, with its cost so far:')}
      </Note>
      <ul className={styles.list}>
        {cutOff
          .slice(0, LISTED)
          .map(({ id, name }) => row(id, Ban, name, t('unreachable'), () => session.selectLevel(id)))}
        {stops.slice(0, LISTED).map(({ marker, map, cost }, index) =>
          row(
            index,
            marker.type === 'key' ? KeyRound : Flag,
            translate(nameOf(marker)),
            t('{map}, cost {cost, number}', { map: names.get(map) ?? map, cost }),
            () => {
              session.selectLevel(map);
              session.showCells([[marker.x, marker.y]]);
            },
          ),
        )}
      </ul>
    </ReportBlock>
  );
}
