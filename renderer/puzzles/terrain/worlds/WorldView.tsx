import { Earth } from 'lucide-react';
import { useMemo, useRef, type ReactNode } from 'react';
import { mapsOfWorld } from '../../../../shared/map/format.ts';
import type { MapLevel } from '../../../../shared/map/settings.ts';
import type { World } from '../../../../shared/map/worlds/model.ts';
import { t } from '../../../../shared/messages.ts';
import { useDocument, useSessionValue } from '../../../session/context.ts';
import { CommandButton } from '../../../session/controls.tsx';
import { Empty } from '../../../ui/layout.tsx';
import { useSize } from '../../../ui/use-size.ts';
import { shownWorld } from './store.ts';
import { WorldCanvas } from './WorldCanvas.tsx';
import { AddMapMenu, WorldPanel } from './WorldPanel.tsx';
import styles from './worlds.module.css';

/** The maps of one world side by side, with a panel for the world and its selected maps. */
export function WorldView(): ReactNode {
  const world = useSessionValue(shownWorld);
  const levels = useDocument(({ pack }) => pack.levels);
  const maps = useMemo(() => (world ? mapsOfWorld(levels, world.uid) : []), [levels, world]);
  if (!world) {
    const action = (
      <CommandButton id="world.new" variant="primary">
        {t('Create a world')}
      </CommandButton>
    );
    return (
      <div className={styles.room}>
        <Empty icon={Earth} title={t('This pack has no world yet')} action={action}>
          {t('A world puts maps beside each other. In play, a unit walks across their edges and through their doors.')}
        </Empty>
      </div>
    );
  }
  return (
    <div className={styles.view}>
      <Room world={world} maps={maps} />
      <WorldPanel world={world} maps={maps} />
    </div>
  );
}

function Room({ world, maps }: { world: World; maps: readonly MapLevel[] }): ReactNode {
  const room = useRef<HTMLDivElement>(null);
  const size = useSize(room);
  return (
    <div ref={room} className={styles.room}>
      {maps.length > 0 ? (
        size.width > 0 && <WorldCanvas key={world.uid} {...{ world, maps, size }} />
      ) : (
        <Empty
          icon={Earth}
          title={t('This world has no maps yet')}
          action={<AddMapMenu world={world} variant="primary" />}
        >
          {t('Add maps, and drag them together.')}
        </Empty>
      )}
    </div>
  );
}
