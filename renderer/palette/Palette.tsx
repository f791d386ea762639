import { SquareSlash } from 'lucide-react';
import { memo, type ComponentProps, type ReactNode } from 'react';
import { english, t, translate } from '../../shared/messages.ts';
import type { Brush } from '../../shared/pack/brush.ts';
import type { Level } from '../../shared/pack/model.ts';
import { tileFor } from '../../shared/pack/own-pictures.ts';
import { useKindUi, useSession } from '../session/context.ts';
import { useLevelProps } from '../session/level-props.ts';
import { chooseBrush, useBrushes, useChosenBrush } from '../tools/brushes.ts';
import { useTools } from '../tools/store.ts';
import { suits } from '../tools/tools.ts';
import { Note, Section } from '../ui/layout.tsx';
import { TilePicture } from '../ui/Picture.tsx';
import { Tooltip } from '../ui/Tooltip.tsx';
import { BUTTONS_ON_PAGE } from '../ui/use-page.tsx';
import { useSearchedPage } from '../ui/use-searched-page.tsx';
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
  const brushes = useBrushes(level);
  const obstacle = useChosenBrush(brushes, (chosen) => chosen?.disabled);
  // Only a long palette renders again for each choice.
  const chosen = useChosenBrush(brushes, (brush) =>
    brush && brushes.length > BUTTONS_ON_PAGE ? brushes.indexOf(brush) : -1,
  );
  const page = useSearchedPage(brushes, {
    label: t('Brushes'),
    nameOf: ({ label }) => translate(label),
    size: BUTTONS_ON_PAGE,
    chosen,
  });
  const groups = new Map(page.entries.map(([, { group }]) => [english(group), translate(group)]));
  return (
    <Section title={t('Brushes')} actions={<ChosenName brushes={brushes} />}>
      {obstacle && <Note tone="warning">{translate(obstacle)}</Note>}
      {brushes.length === 0 && <Note>{t('This level cannot be painted.')}</Note>}
      {page.controls}
      <div className={styles.groups}>
        {[...groups].map(([key, group]) => (
          <div key={key} className={styles.group} role="group" aria-label={group}>
            <h3>{group}</h3>
            {page.entries.map(
              ([index, brush]) =>
                english(brush.group) === key && (
                  <Tooltip
                    key={brush.id}
                    label={translate(brush.label)}
                    shortcut={index < 9 ? String(index + 1) : undefined}
                  >
                    <BrushButton brush={brush} brushes={brushes}>
                      {brush.icon ? (
                        <TilePicture tile={tileFor(level, brush.icon)} size={27} />
                      ) : (
                        <SquareSlash size={20} />
                      )}
                    </BrushButton>
                  </Tooltip>
                ),
            )}
          </div>
        ))}
      </div>
    </Section>
  );
}

function ChosenName({ brushes }: { brushes: readonly Brush[] }): ReactNode {
  const name = useChosenBrush(brushes, (chosen) => chosen && translate(chosen.label));
  return <span className={styles.chosen}>{name}</span>;
}

interface BrushButtonProps extends ComponentProps<'button'> {
  brush: Brush;
  brushes: readonly Brush[];
}

function BrushButton({ brush, brushes, onClick, ...fromTooltip }: BrushButtonProps): ReactNode {
  const session = useSession();
  const isChosen = useChosenBrush(brushes, (chosen) => chosen === brush);
  return (
    <button
      type="button"
      aria-label={translate(brush.label)}
      aria-pressed={isChosen}
      data-unusable={Boolean(brush.disabled)}
      onClick={(event) => {
        onClick?.(event);
        chooseBrush(session, brush);
      }}
      {...fromTooltip}
    />
  );
}
