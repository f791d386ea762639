import { ChevronDown, Columns3, Funnel } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../shared/messages.ts';
import { useSession } from '../session/context.ts';
import { commandItems } from '../session/controls.tsx';
import { Button } from '../ui/Button.tsx';
import { Menu } from '../ui/Menu.tsx';
import { columnMenu, filterMenu } from './menus.ts';
import { useTable } from './store.ts';

const LEVEL_COMMANDS = [
  ...['levels.group', 'levels.rename', 'levels.renumber', 'levels.reseed', '-'],
  ...['levels.pieces', 'levels.duplicates', '-', 'table.export', 'table.update'],
];

export function TableMenus(): ReactNode {
  const session = useSession();
  const filters = useTable(
    ({ only, trouble, hidesVariants }) => Object.keys(only).length + Number(trouble !== null) + Number(hidesVariants),
  );
  return (
    <>
      <Menu items={() => filterMenu(session)}>
        <Button variant={filters > 0 ? 'plain' : 'ghost'} icon={Funnel}>
          {filters > 0 ? t('Filter ({filters, number})', { filters }) : t('Filter')}
        </Button>
      </Menu>
      <Menu items={() => columnMenu(session)}>
        <Button variant="ghost" icon={Columns3}>
          {t('Columns')}
        </Button>
      </Menu>
      <Menu items={() => commandItems(session, LEVEL_COMMANDS)}>
        <Button variant="ghost">
          {t('Levels')}
          <ChevronDown />
        </Button>
      </Menu>
    </>
  );
}
