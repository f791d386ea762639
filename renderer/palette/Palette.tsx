import { SquareSlash } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { english, t, translate } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import { tileFor } from '../../shared/pack/own-pictures.ts';
import { useKindUi, useSession } from '../session/context.ts';
import { useLevelProps } from '../session/level-props.ts';
import { chooseBrush, useBrushes } from '../tools/brushes.ts';
import { useTools } from '../tools/store.ts';
import { suits } from '../tools/tools.ts';
import { Note, Section } from '../ui/layout.tsx';
import { TilePicture } from '../ui/Picture.tsx';
import { Tooltip } from '../ui/Tooltip.tsx';
import styles from './Palette.module.css';

export const Palette = memo(function Palette({ level }: { level: Level }): ReactNode {
  const session = useSession();
  const { brushes, chosen } = useBrushes(level);
  const groups = new Map(brushes.map(({ group }) => [english(group), translate(group)]));
  const levelProps = useLevelProps(level);
  const ui = useKindUi(level);
  const placesObjects = useTools(({ tool }) => tool === 'objects' && suits(tool, level));
  return (
    <aside className={styles.palette} aria-label={t('Palette')}>
      {ui?.PaletteHeader && <ui.PaletteHeader key={level.id} {...levelProps} />}
      {!placesObjects && (
        <Section
          title={t('Brushes')}
          actions={<span className={styles.chosen}>{chosen && translate(chosen.label)}</span>}
        >
          {chosen?.disabled && <Note tone="warning">{translate(chosen.disabled)}</Note>}
          {brushes.length === 0 && <Note>{t('This level cannot be painted.')}</Note>}
          <div className={styles.groups}>
            {[...groups].map(([key, group]) => (
              <div key={key} className={styles.group} role="group" aria-label={group}>
                <h3>{group}</h3>
                {brushes.map((brush, index) => {
                  if (english(brush.group) !== key) return null;
                  return (
                    <Tooltip
                      key={brush.id}
                      label={translate(brush.label)}
                      shortcut={index < 9 ? String(index + 1) : undefined}
                    >
                      <button
                        type="button"
                        aria-label={translate(brush.label)}
                        aria-pressed={brush === chosen}
                        data-unusable={Boolean(brush.disabled)}
                        onClick={() => chooseBrush(session, brush)}
                      >
                        {brush.icon ? (
                          <TilePicture tile={tileFor(level, brush.icon)} size={27} />
                        ) : (
                          <SquareSlash size={20} />
                        )}
                      </button>
                    </Tooltip>
                  );
                })}
              </div>
            ))}
          </div>
        </Section>
      )}
      {ui?.PaletteFooter && <ui.PaletteFooter {...levelProps} />}
    </aside>
  );
});
