import { useVirtualizer } from '@tanstack/react-virtual';
import { Layers, SearchX } from 'lucide-react';
import { useCallback, useEffect, useMemo, useRef, type ReactNode } from 'react';
import { msg, t } from '../../shared/messages.ts';
import { levelsInOrder, positionOf } from '../../shared/pack/variants.ts';
import { useDocument, useFieldsOfLevels, useSession, useShown } from '../session/context.ts';
import { CommandIcon, commandItems } from '../session/controls.tsx';
import { useLagging } from '../session/use-lagging.ts';
import { Deferred } from '../ui/Deferred.tsx';
import { Empty, Spacer } from '../ui/layout.tsx';
import { ContextMenu } from '../ui/Menu.tsx';
import { useDraft } from '../ui/use-draft.ts';
import { GroupHeading } from './GroupHeading.tsx';
import { LevelCard } from './LevelCard.tsx';
import styles from './levels.module.css';
import { listItems } from './list-items.ts';
import { levelListOf, useLevelList, useListedLevels } from './list-state.ts';
import { SearchBox } from './SearchBox.tsx';
import { useLevelListbox } from './use-level-listbox.ts';
import { variantMenu } from './variant-commands.tsx';

const ROW_HEIGHT = 54;
const HEADING_HEIGHT = 28;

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
        {!headerOnly && <CommandIcon id="generate.levels" />}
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
  const inOrder = useDocument(({ pack }) => levelsInOrder(pack.levels).length);
  const tally =
    listed < total
      ? t('{listed, number} of {total, number}', { listed, total })
      : t('{total, plural, one {# level} other {# levels}}', { total: inOrder });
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
            {t('Search by name, id, kind, group, #tag or notes.')}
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
  const [fields, listed] = [useFieldsOfLevels(), useListedLevels()];
  const latest = useMemo(() => ({ all: fields, levels: listed }), [fields, listed]);
  const { all, levels } = useLagging(latest, fields.length, latest);
  const renamingId = useLevelList((list) => list.renamingId);
  const levelId = useShown((shown) => shown.levelId);
  const scroller = useRef<HTMLDivElement>(null);
  const items = useMemo(() => listItems(all, levels), [all, levels]);
  const rows = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: (index) => ('level' in items[index] ? ROW_HEIGHT : HEADING_HEIGHT),
    // A new function also forces a new layout of the rows, which is needed when headings move.
    getItemKey: useCallback((index: number) => items[index].key, [items]),
    overscan: 3,
  });
  const { list, option } = useLevelListbox('level', levels);
  const current = items.findIndex((item) => 'level' in item && item.level.id === levelId);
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
          'generate.variations',
          '-',
          ...variantMenu(session),
          'levels.group',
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
          <Deferred>
            {rows.getVirtualItems().map(({ index, start }) => {
              const item = items[index];
              if (!('level' in item))
                return <GroupHeading key={item.key} heading={item} style={{ top: start, height: HEADING_HEIGHT }} />;
              const { level } = item;
              const position = positionOf(all, level);
              return (
                <div
                  key={item.key}
                  className={styles.row}
                  style={{ top: start, height: ROW_HEIGHT - 2 }}
                  {...option(level, item.index)}
                  aria-description={item.group}
                  data-variant={position === undefined}
                  draggable={renamingId === null}
                  onDoubleClick={() => levelListOf(session).set({ renamingId: level.id })}
                >
                  <LevelCard
                    level={level}
                    position={position}
                    pictureSize={position === undefined ? 34 : 42}
                    renaming={level.id === renamingId}
                  />
                </div>
              );
            })}
          </Deferred>
        </div>
      </div>
    </ContextMenu>
  );
}
