import type { ReactNode } from 'react';
import { t } from '../../shared/messages.ts';
import { SearchBox } from '../levels/SearchBox.tsx';
import { Spacer } from '../ui/layout.tsx';
import { PanelBoundary } from '../ui/PanelBoundary.tsx';
import { AboveRows } from './AboveRows.tsx';
import { Grid } from './Grid.tsx';
import { PlanButtons } from './PlanButtons.tsx';
import styles from './table.module.css';
import { TableFooter } from './TableFooter.tsx';
import { TableMenus } from './TableMenus.tsx';

/** The whole pack, with a row for each level. */
export function TableView(): ReactNode {
  return (
    <div className={styles.view}>
      <div className={styles.toolbar}>
        <SearchBox id="level-search" />
        <TableMenus />
        <Spacer />
        <PlanButtons />
      </div>
      <PanelBoundary name={t('This panel')}>
        <AboveRows />
      </PanelBoundary>
      <Grid />
      <TableFooter />
    </div>
  );
}
