import { SquareSlash } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { english, t, translate } from '../../shared/messages.ts';
import type { Brush } from '../../shared/pack/brush.ts';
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
  const levelProps = useLevelProps(level);
  const ui = useKindUi(level);
  const placesObjects = useTools(({ tool }) => tool === 'objects' && suits(tool, level));
  return (
    <aside className={styles.palette} aria-label={t('Palette')}>
      {ui?.PaletteHeader && <ui.PaletteHeader key={level.id} {...levelProps} />}
      {!placesObjects && <Brushes level={level} />}
      {ui?.PaletteFooter && <ui.PaletteFooter {...levelProps} />}
    </aside>
  );
});

function Brushes({ level }: { level: Level }): ReactNode {
  const { brushes, chosen } = useBrushes(level);
  const groups = new Map(brushes.map(({ group }) => [english(group), translate(group)]));
  return (
    <Section title={t('Brushes')} actions={<span className={styles.chosen}>{chosen && translate(chosen.label)}</span>}>
      {chosen?.disabled && <Note tone="warning">{translate(chosen.disabled)}</Note>}
      {brushes.length === 0 && <Note>{t('This level cannot be painted.')}</Note>}
      <div className={styles.groups}>
        {[...groups].map(([key, group]) => (
          <div key={key} className={styles.group} role="group" aria-label={group}>
            <h3>{group}</h3>
            {brushes.map(
              (brush, index) =>
                english(brush.group) === key && (
                  <BrushButton key={brush.id} level={level} brush={brush} index={index} isChosen={brush === chosen} />
                ),
            )}
          </div>
        ))}
      </div>
    </Section>
  );
}

interface BrushButtonProps {
  level: Level;
  brush: Brush;
  index: number;
  isChosen: boolean;
}

const BrushButton = memo(function BrushButton({ level, brush, index, isChosen }: BrushButtonProps): ReactNode {
  const session = useSession();
  return (
    <Tooltip label={translate(brush.label)} shortcut={index < 9 ? String(index + 1) : undefined}>
      <button
        type="button"
        aria-label={translate(brush.label)}
        aria-pressed={isChosen}
        data-unusable={Boolean(brush.disabled)}
        onClick={() => chooseBrush(session, brush)}
      >
        {brush.icon ? <TilePicture tile={tileFor(level, brush.icon)} size={27} /> : <SquareSlash size={20} />}
      </button>
    </Tooltip>
  );
});
