import type { ReactNode } from 'react';
import { t } from '../../../shared/messages.ts';
import { levelsByUid } from '../../../shared/pack/levels-by-uid.ts';
import type { Surprise } from '../../../shared/planning/players/surprises.ts';
import { useDocument, useSession } from '../../session/context.ts';
import { Button } from '../../ui/Button.tsx';
import { Note, Row, Spacer } from '../../ui/layout.tsx';
import styles from './players.module.css';

const MOST_LISTED = 4;

/** The levels to look at first. A fit outlasts its levels, so those that were deleted are left out. */
export function HarderLevels({ harder, onClose }: { harder: readonly Surprise[]; onClose: () => void }): ReactNode {
  const session = useSession();
  const byUid = useDocument(({ pack }) => levelsByUid(pack.levels));
  const rows = harder.flatMap(({ uid, rate, expected }) => {
    const level = byUid.get(uid);
    return level ? { level, rate, expected } : [];
  });
  const title = t('Harder for players than expected');
  function select(): void {
    const ids = rows.map(({ level }) => level.id);
    session.selectLevel(ids[0], ids);
    onClose();
  }
  return (
    <div className={styles.harder} role="group" aria-label={title}>
      <Row>
        <h3>{title}</h3>
        <Spacer />
        {rows.length > 0 && (
          <Button onClick={select}>{t('{n, plural, one {Select it} other {Select all #}}', { n: rows.length })}</Button>
        )}
      </Row>
      {rows.length === 0 && <Note>{t('No level was clearly harder.')}</Note>}
      <ul>
        {rows.slice(0, MOST_LISTED).map(({ level, rate, expected }) => (
          <li key={level.uid}>
            <span>{level.name || level.id}</span>
            <Note>{t('{rate, number, percent} won, {expected, number, percent} expected', { rate, expected })}</Note>
          </li>
        ))}
      </ul>
    </div>
  );
}
