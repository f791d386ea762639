import { shallowEqual } from 'fast-equals';
import { useDeferredValue, useEffect, useRef, type ComponentType, type CSSProperties, type ReactNode } from 'react';
import { Group, Panel, Separator, usePanelRef, type GroupProps } from 'react-resizable-panels';
import { t } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import { Inspector } from '../inspector/Inspector.tsx';
import { Palette } from '../palette/Palette.tsx';
import { useDocument, useKindUi, usePanelLevel, usePreferences, useSession } from '../session/context.ts';
import { Deferred } from '../ui/Deferred.tsx';
import { PanelBoundary } from '../ui/PanelBoundary.tsx';
import { useSize } from '../ui/use-size.ts';
import styles from './Workspace.module.css';

/** The largest fraction of the column that the palette takes automatically: of brushes alone, and with a map's layers. */
const PALETTE_SHARES = { brushes: 0.57, layers: 0.62 };

/** The palette above the inspector. The palette fits its content, until it is dragged to a height for that kind. */
export function SidePanels({ level }: { level: Level }): ReactNode {
  const session = useSession();
  const column = useRef<HTMLDivElement>(null);
  const content = useRef<HTMLDivElement>(null);
  const palette = usePanelRef();
  const room = useSize(column).height;
  const serial = useDocument((document) => document.serial);
  const contentHeight = useSize(content).height;
  // What is below the palette waits for this, so that it does not jump.
  const isMeasured = room > 0 && contentHeight > 0;
  const most = Math.round(room * PALETTE_SHARES[useKindUi(level)?.PaletteHeader ? 'layers' : 'brushes']);
  const fitting = Math.min(contentHeight + 1, most);
  const dragged = usePreferences(({ paletteHeights }) => paletteHeights[level.kind]);
  const height = dragged ?? fitting;
  useEffect(() => {
    if (isMeasured) palette.current?.resize(height);
  }, [palette, height, room, isMeasured]);

  const remember = (pixels?: number): void => {
    const { preferences } = session;
    preferences.set({ paletteHeights: { ...preferences.state.paletteHeights, [level.kind]: pixels } });
  };
  const onLayoutChanged: GroupProps['onLayoutChanged'] = (percentages, { isUserInteraction }) => {
    if (isUserInteraction) remember((percentages.palette / 100) * room);
  };

  return (
    <Group orientation="vertical" elementRef={column} onLayoutChanged={onLayoutChanged}>
      <Panel id="palette" panelRef={palette} minSize={80}>
        <div ref={content} style={{ '--palette-room': `${(dragged ?? most) - 1}px` } as CSSProperties}>
          <PanelBoundary name={t('The palette')} resetKeys={[level]}>
            <Deferred key={serial}>
              <Following level={level} View={Palette} />
            </Deferred>
          </PanelBoundary>
        </div>
      </Panel>
      <Separator
        className={styles.separator}
        aria-label={t('Resize the palette')}
        style={{ opacity: isMeasured ? 1 : 0 }}
        disableDoubleClick
        onDoubleClick={() => remember(undefined)}
      />
      <Panel id="inspector" minSize={100}>
        <PanelBoundary name={t('The inspector')} resetKeys={[level]}>
          {isMeasured && (
            <Deferred key={`${serial} ${level.kind}`}>
              <Following key={level.id} level={level} View={Inspector} />
            </Deferred>
          )}
        </PanelBoundary>
      </Panel>
    </Group>
  );
}

/** After a change to cells alone the canvas draws first. Any other change shows at once, as fields depend on it. */
function Following({ level, View }: { level: Level; View: ComponentType<{ level: Level }> }): ReactNode {
  const latest = usePanelLevel(level);
  const earlier = useDeferredValue(latest);
  return <View level={shallowEqual(earlier, latest) ? earlier : latest} />;
}
