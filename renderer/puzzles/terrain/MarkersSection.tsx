import { LocateFixed, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { spriteTile } from '../../../shared/draw/scene.ts';
import { markerImage, markerLabels, markerTypes, nameOf, typeOf } from '../../../shared/map/markers.ts';
import type { MapSettings } from '../../../shared/map/settings.ts';
import { msg, t, translate } from '../../../shared/messages.ts';
import type { Marker } from '../../../shared/pack/model.ts';
import { useSession } from '../../session/context.ts';
import type { LevelProps } from '../../session/kind-ui.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { NumberField, SelectField, TextField } from '../../ui/fields.tsx';
import { Note, Section } from '../../ui/layout.tsx';
import { TilePicture } from '../../ui/Picture.tsx';
import { PropertiesEditor } from '../../ui/PropertiesEditor.tsx';
import styles from './terrain.module.css';

const PAGE = 50;

export function MarkersSection({ level, levels, edit }: LevelProps<MapSettings>): ReactNode {
  const session = useSession();
  const { markers } = level;
  const [open, setOpen] = useState<number | null>(null);
  const [shown, setShown] = useState(PAGE);
  const remove = (index: number): void => {
    setOpen(null);
    edit(msg('Delete marker'), (change) => change.update({ markers: change.level.markers.toSpliced(index, 1) }));
  };
  const update = (index: number, fields: Partial<Marker>): void =>
    edit(msg('Change marker'), (change) =>
      change.update({
        markers: change.level.markers.map((marker, at) => (at === index ? { ...marker, ...fields } : marker)),
      }),
    );
  return (
    <Section title={t('Markers')}>
      {levels.length > 1 && (
        <Note>{t('Markers belong to one map. These are those of “{name}”.', { name: level.name || level.id })}</Note>
      )}
      {markers.length === 0 && (
        <Note>{t('Choose Start or Goal in the palette and click the map, to make it playable.')}</Note>
      )}
      <ul className={styles.list}>
        {markers.slice(0, shown).map((marker, index) => (
          <li key={index}>
            <div className={styles.row} data-active={index === open}>
              <button
                type="button"
                className={styles.name}
                aria-expanded={index === open}
                aria-label={t('Marker {name}', { name: nameOf(marker) })}
                title={t('Edit its name, place and properties')}
                onClick={() => setOpen(index === open ? null : index)}
              >
                <TilePicture tile={spriteTile(markerImage(typeOf(marker)))} size={20} />
                <span>{marker.name || translate(markerLabels[typeOf(marker)])}</span>
                <small>
                  {marker.x}, {marker.y}
                </small>
              </button>
              <IconButton
                icon={LocateFixed}
                label={t('Find {name}', { name: nameOf(marker) })}
                data-quiet
                onClick={() => session.showCells([[marker.x, marker.y]])}
              />
              <IconButton
                icon={Trash2}
                label={t('Delete {name}', { name: nameOf(marker) })}
                data-quiet
                onClick={() => remove(index)}
              />
            </div>
            {index === open && (
              <MarkerFields marker={marker} map={level} onChange={(fields) => update(index, fields)} />
            )}
          </li>
        ))}
      </ul>
      {markers.length > shown && <Button onClick={() => setShown(shown + PAGE)}>{t('Show more markers')}</Button>}
    </Section>
  );
}

interface MarkerFieldsProps {
  marker: Marker;
  map: { width: number; height: number };
  onChange: (fields: Partial<Marker>) => void;
}

function MarkerFields({ marker, map, onChange }: MarkerFieldsProps): ReactNode {
  const type = typeOf(marker);
  return (
    <div className={styles.details}>
      <TextField label={t('Marker name')} value={marker.name} onChange={(name) => onChange({ name })} />
      <SelectField
        label={t('Type')}
        value={type}
        options={markerTypes.map((value) => ({ value, label: translate(markerLabels[value]) }))}
        onChange={(chosen) => onChange({ type: chosen })}
      />
      {type === 'custom' && (
        <TextField
          label={t('Class')}
          hint={t('What your game calls this sort of marker. It is exported as the type.')}
          placeholder="custom"
          value={marker.type === 'custom' ? '' : marker.type}
          onChange={(name) => onChange({ type: name.trim() || 'custom' })}
        />
      )}
      <NumberField label={t('X')} min={0} max={map.width - 1} value={marker.x} onChange={(x) => onChange({ x })} />
      <NumberField label={t('Y')} min={0} max={map.height - 1} value={marker.y} onChange={(y) => onChange({ y })} />
      <PropertiesEditor
        properties={marker.properties}
        onChange={(update) => onChange({ properties: update(marker.properties) })}
      />
    </div>
  );
}
