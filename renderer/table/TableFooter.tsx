import type { ReactNode } from 'react';
import { t } from '../../shared/messages.ts';
import { levelsInOrder } from '../../shared/pack/variants.ts';
import { cancelPack } from '../analysis/pack-run.ts';
import { useAnalysis } from '../analysis/store.ts';
import { useSession, useShown } from '../session/context.ts';
import { CommandButton } from '../session/controls.tsx';
import { Button } from '../ui/Button.tsx';
import { Progress } from '../ui/layout.tsx';
import styles from './table.module.css';
import { useTableRows } from './view.ts';

export function TableFooter(): ReactNode {
  const session = useSession();
  const { rows, source } = useTableRows();
  const selected = useShown(({ selectedIds }) => selectedIds.length);
  const run = useAnalysis(({ packRun }) => packRun);
  const { levels } = source.pack;
  const total = levelsInOrder(levels).length;
  const variants = levels.length - total;
  const all =
    variants > 0
      ? t(
          '{total, plural, one {# level} other {# levels}} and {variants, plural, one {# variant} other {# variants}}',
          { total, variants },
        )
      : t('{total, plural, one {# level} other {# levels}}', { total });
  return (
    <footer className={styles.footer}>
      <span role="status">
        {rows.length < levels.length ? t('{listed, number} of {all}', { listed: rows.length, all }) : all}
      </span>
      {selected > 1 && <span>{t('{selected, number} selected', { selected })}</span>}
      <span className={styles.hint}>
        {t('Type to edit a cell · Copy and paste with a spreadsheet · Double-click a picture to edit its level')}
      </span>
      {run && (
        <div className={styles.run}>
          {t('Analysed {done, number} of {total, plural, one {# level} other {# levels}}', {
            done: run.done,
            total: run.total,
          })}
          <Progress label={t('Pack analysis progress')} share={run.done / Math.max(1, run.total)} />
          <Button variant="ghost" tooltip={t('Stop, and keep the results so far')} onClick={() => cancelPack(session)}>
            {t('Cancel')}
          </Button>
        </div>
      )}
      <div>
        <CommandButton id="table.export" variant="ghost">
          {t('Export CSV')}
        </CommandButton>
        <CommandButton id="table.update" variant="ghost">
          {t('Update from CSV')}
        </CommandButton>
      </div>
    </footer>
  );
}
