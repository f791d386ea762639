import { useState, type ReactNode } from 'react';
import { shownName } from '../../../../shared/default-names.ts';
import { isInside } from '../../../../shared/grid/grid.ts';
import { labelOf } from '../../../../shared/map/object-links.ts';
import { editableObjects } from '../../../../shared/map/object-picking.ts';
import { cellOfObject } from '../../../../shared/map/object-space.ts';
import { classOf, objectTypeOf } from '../../../../shared/map/object-types.ts';
import type { MapLevel } from '../../../../shared/map/settings.ts';
import { t, translate } from '../../../../shared/messages.ts';
import { useArt } from '../../../art/store.ts';
import { useSession } from '../../../session/context.ts';
import { selectObjects } from '../../../tools/objects/store.ts';
import { Button } from '../../../ui/Button.tsx';
import { TextField } from '../../../ui/fields.tsx';
import { Note, Section } from '../../../ui/layout.tsx';
import styles from '../terrain.module.css';
import { shapeIcons, TypeIcon } from './ObjectPalette.tsx';

const PAGE = 20;

/** Every marker and object that can be edited. A click selects one and brings it into view. */
export function ObjectList({ level }: { level: MapLevel }): ReactNode {
  const session = useSession();
  const art = useArt();
  const [query, setQuery] = useState('');
  const [shown, setShown] = useState(PAGE);
  const all = editableObjects(level);
  const wanted = query.toLowerCase();
  const found = wanted
    ? all.filter(({ frame: { object } }) =>
        `${object.name} ${shownName(object.name)} ${classOf(object, art)}`.toLowerCase().includes(wanted),
      )
    : all;
  return (
    <Section title={t('Markers and objects')}>
      {all.length === 0 && (
        <Note>{t('Choose Start or Goal in the palette and click the map, to make it playable.')}</Note>
      )}
      {all.length > PAGE && (
        <TextField
          bare
          live
          label={t('Find objects')}
          placeholder={t('Find by name or type')}
          value={query}
          onChange={setQuery}
        />
      )}
      <ul className={styles.list}>
        {found.slice(0, shown).map(({ frame: { object, layer } }) => {
          const { x, y } = cellOfObject(level.settings, layer, object);
          const type = objectTypeOf(object, art);
          const Icon = shapeIcons[object.shape === 'capsule' ? 'ellipse' : object.shape];
          const select = (): void => {
            selectObjects(session, [object.uid]);
            if (isInside(level, x, y)) session.showCells([[x, y]]);
          };
          return (
            <li key={object.uid} className={styles.row}>
              <button
                type="button"
                className={styles.name}
                aria-label={t('Select {name}', { name: labelOf(object, art) })}
                onClick={select}
              >
                {type ? <TypeIcon data={type.data} size={20} /> : <Icon size={16} />}
                <span>{translate(labelOf(object, art))}</span>
                <small>
                  {x}, {y}
                </small>
              </button>
            </li>
          );
        })}
      </ul>
      {found.length > shown && <Button onClick={() => setShown(shown + 5 * PAGE)}>{t('Show more')}</Button>}
    </Section>
  );
}
