import { useVirtualizer } from '@tanstack/react-virtual';
import { Layers, SearchX } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { msg, t } from '../../shared/messages.ts';
import { useDocument, useSession, useShown } from '../session/context.ts';
import { CommandIcon, commandItems } from '../session/controls.tsx';
import { Empty, Spacer } from '../ui/layout.tsx';
import { ContextMenu } from '../ui/Menu.tsx';
import { useDraft } from '../ui/use-draft.ts';
import { LevelCard } from './LevelCard.tsx';
import styles from './levels.module.css';
import { levelListOf, useLevelList, useListedLevels, usePositions } from './list-state.ts';
import { SearchBox } from './SearchBox.tsx';
import { useLevelListbox } from './use-level-listbox.ts';

const ROW_HEIGHT = 54;

export function LevelList({ headerOnly }: { headerOnly: boolean }): ReactNode {
  const session = useSession();
  const name = useDocument(({ pack }) => pack.name);
  const nameDraft = useDraft(
    name,
    (typed) => session.transact(msg('Rename pack'), (edit) => edit.update({ name: typed })),
    { live: true },
  );
  return (
    <nav className={styles.panel} aria-label={t('Pack')}>
      <div className={styles.header}>
        <input aria-label={t('Pack name')} title={t('The pack’s name')} spellCheck={false} {...nameDraft} />
        <CommandIcon id="level.new" />
      </div>
      {!headerOnly && <Levels />}
    </nav>
  );
}

function Levels(): ReactNode {
  const total = useDocument(({ pack }) => pack.levels.length);
  const selected = useShown(({ selectedIds }) => selectedIds.length);
  const listed = useListedLevels().length;
  const tally =
    listed < total
      ? t('{listed, number} of {total, number}', { listed, total })
      : t('{total, plural, one {# level} other {# levels}}', { total });
  return (
    <>
      {total > 0 && <SearchBox id="level-search" />}
      <div className={styles.fill}>
        {total === 0 && (
          <Empty icon={Layers} title={t('No levels yet')}>
            {t('Press + to add one.')}
          </Empty>
        )}
        {total > 0 && listed === 0 && (
          <Empty icon={SearchX} title={t('No level matches')}>
            {t('Search by name, id, kind, #tag or notes.')}
          </Empty>
        )}
        {listed > 0 && <Rows />}
      </div>
      <div className={styles.footer}>
        {selected > 1 ? t('{selected, number} selected', { selected }) : tally}
        <Spacer />
        <CommandIcon id="level.contactSheet" side="top" />
        <CommandIcon id="level.duplicate" side="top" />
        <CommandIcon id="level.delete" side="top" />
      </div>
    </>
  );
}

function Rows(): ReactNode {
  const session = useSession();
  const levels = useListedLevels();
  const positionOf = usePositions();
  const renamingId = useLevelList((list) => list.renamingId);
  const levelId = useShown((shown) => shown.levelId);
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useVirtualizer({
    count: levels.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 3,
  });
  const { list, option } = useLevelListbox('level', levels);
  const current = levels.findIndex(({ id }) => id === levelId);
  useEffect(() => {
    if (current >= 0) rows.scrollToIndex(current);
  }, [rows, current, renamingId]);
  return (
    <ContextMenu
      items={() =>
        commandItems(session, [
          'play.start',
          'level.rename',
          'level.duplicate',
          '-',
          'level.moveUp',
          'level.moveDown',
          '-',
          'file.exportAs',
          '-',
          'level.delete',
        ])
      }
    >
      <div ref={scroller} className={styles.scroller} aria-label={t('Levels')} {...list}>
        <div style={{ height: rows.getTotalSize() }}>
          {rows.getVirtualItems().map(({ index, start }) => (
            <div
              key={levels[index].id}
              className={styles.row}
              style={{ top: start, height: ROW_HEIGHT - 2 }}
              {...option(levels[index], index)}
              draggable={renamingId === null}
              onDoubleClick={() => levelListOf(session).set({ renamingId: levels[index].id })}
            >
              <LevelCard
                level={levels[index]}
                position={positionOf(levels[index])}
                pictureSize={42}
                renaming={levels[index].id === renamingId}
              />
            </div>
          ))}
        </div>
      </div>
    </ContextMenu>
  );
}
