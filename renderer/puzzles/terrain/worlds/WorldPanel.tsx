import { CircleAlert, Plus, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { isMap } from '../../../../shared/map/format.ts';
import type { MapLevel } from '../../../../shared/map/settings.ts';
import { renameWorld } from '../../../../shared/map/worlds/editing.ts';
import { worldsOf, type World } from '../../../../shared/map/worlds/model.ts';
import { msg, t, translate } from '../../../../shared/messages.ts';
import { isAmong } from '../../../../shared/pack/level-list.ts';
import { useArt } from '../../../art/store.ts';
import { chooseLevel } from '../../../levels/actions.ts';
import { LevelBadge } from '../../../levels/LevelBadge.tsx';
import { useChecks } from '../../../problems/level-problems.ts';
import { useSession, useShown } from '../../../session/context.ts';
import { CommandIcon, commandItems } from '../../../session/controls.tsx';
import type { EditorSession } from '../../../session/session.ts';
import { Button } from '../../../ui/Button.tsx';
import { NumberField, SelectField, TextField } from '../../../ui/fields.tsx';
import { Section } from '../../../ui/layout.tsx';
import { Menu, type MenuItem } from '../../../ui/Menu.tsx';
import { addMaps, holdCamera, openMap, placeSelected } from './actions.ts';
import { worldViewOf } from './store.ts';
import styles from './worlds.module.css';

const LISTED_PROBLEMS = 5;

export function WorldPanel({ world, maps }: { world: World; maps: readonly MapLevel[] }): ReactNode {
  const session = useSession();
  const worlds = worldsOf(useArt());
  const selected = maps.filter(isAmong(useShown((shown) => shown.selectedIds)));
  const actions = (
    <>
      <CommandIcon id="world.new" />
      <CommandIcon id="world.delete" />
    </>
  );
  return (
    <aside className={styles.panel} aria-label={t('World')}>
      <Section title={t('World')} actions={actions}>
        {worlds.length > 1 && (
          <SelectField
            label={t('Show')}
            value={world.uid}
            options={worlds.map(({ uid, name }) => ({ value: uid, label: name }))}
            onChange={(chosen) => worldViewOf(session).set({ chosen })}
          />
        )}
        <TextField
          key={world.uid}
          label={t('World name')}
          value={world.name}
          onChange={(name) =>
            name.trim() && session.transact(msg('Rename world'), (edit) => renameWorld(edit, world.uid, name.trim()))
          }
        />
      </Section>
      {selected.length > 0 && <PlaceSection key={selected[0].uid} maps={selected} />}
      <Section title={t('Maps')} actions={<AddMapMenu world={world} variant="ghost" />}>
        <ul className={styles.maps} aria-label={t('Maps of the world')}>
          {maps.map((map) => (
            <MapRow key={map.uid} map={map} isSelected={selected.includes(map)} />
          ))}
        </ul>
      </Section>
    </aside>
  );
}

export function AddMapMenu({ world, variant }: { world: World; variant: 'ghost' | 'primary' }): ReactNode {
  const session = useSession();
  return (
    <Menu items={() => addMapItems(session, world)}>
      <Button variant={variant} icon={Plus}>
        {t('Add map')}
      </Button>
    </Menu>
  );
}

function addMapItems(session: EditorSession, { uid }: World): (MenuItem | 'separator')[] {
  const others = session.pack.levels.filter(isMap).filter(({ settings }) => settings.place?.world !== uid);
  const free = others.filter(({ settings }) => !settings.place);
  const worlds = new Map(worldsOf(session.context).map((world) => [world.uid, world.name]));
  const itemFor = (map: MapLevel): MenuItem => {
    const [name, world] = [map.name || map.id, worlds.get(map.settings.place?.world ?? '')];
    const label = world === undefined ? name : t('{name} (from {world})', { name, world });
    return { label, onSelect: () => addMaps(session, [map]) };
  };
  const all = {
    label: t('All {n, number} Maps Without a World', { n: free.length }),
    onSelect: () => addMaps(session, free),
  };
  return [
    ...commandItems(session, ['world.newMap']),
    ...(free.length > 1 ? [all] : []),
    ...(others.length > 0 ? (['separator'] as const) : []),
    ...others.map(itemFor),
  ];
}

function PlaceSection({ maps }: { maps: readonly MapLevel[] }): ReactNode {
  const session = useSession();
  const field = (key: 'x' | 'y' | 'depth') => {
    const [value, ...others] = maps.map(({ settings }) => settings.place?.[key] ?? 0);
    const onChange = (changed: number): void => {
      holdCamera(session);
      placeSelected(session, msg('Move maps'), (place) => ({ ...place, [key]: changed }));
    };
    return { value, mixed: others.some((other) => other !== value), onChange };
  };
  const title = maps.length > 1 ? t('{n, number} maps', { n: maps.length }) : maps[0].name || maps[0].id;
  return (
    <Section title={title} actions={<CommandIcon id="world.removeMaps" />}>
      <NumberField label={t('X')} hint={t('The left side of the map, in pixels')} {...field('x')} />
      <NumberField label={t('Y')} hint={t('The top of the map, in pixels')} {...field('y')} />
      <NumberField
        label={t('Depth')}
        hint={t('Maps at different depths may lie over each other, as the floors of a house do')}
        {...field('depth')}
      />
    </Section>
  );
}

function MapRow({ map, isSelected }: { map: MapLevel; isSelected: boolean }): ReactNode {
  const session = useSession();
  const problems = useChecks(map) ?? [];
  return (
    <li>
      <button
        type="button"
        className={styles.map}
        aria-pressed={isSelected}
        title={t('Double-click to edit this map')}
        onClick={({ shiftKey, ctrlKey, metaKey }) =>
          chooseLevel(session, map.id, { toggle: shiftKey || ctrlKey || metaKey })
        }
        onDoubleClick={() => openMap(session, map)}
      >
        <span>{map.name || map.id}</span>
        <small>
          {map.width} × {map.height}
        </small>
        <LevelBadge level={map} />
      </button>
      {problems.slice(0, LISTED_PROBLEMS).map(({ severity, message, cells }, index) => (
        <button
          key={index}
          type="button"
          className={styles.problem}
          data-severity={severity}
          title={t('Show on the map')}
          onClick={() => {
            openMap(session, map);
            session.showCells(cells);
          }}
        >
          {severity === 'error' ? <CircleAlert size={14} /> : <TriangleAlert size={14} />}
          {translate(message)}
        </button>
      ))}
    </li>
  );
}
