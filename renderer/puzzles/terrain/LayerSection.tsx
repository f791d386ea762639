import { ImagePlus, SquarePen } from 'lucide-react';
import type { ReactNode } from 'react';
import { changeTileset, updateLayer } from '../../../shared/map/editing/layers.ts';
import { type Layer } from '../../../shared/map/settings.ts';
import { MAX_COST, MIN_COST } from '../../../shared/schemas.ts';
import { useArt } from '../../art/store.ts';
import { useSession } from '../../session/context.ts';
import { addTileset, editTileset } from '../../tilesets/actions.tsx';
import { toolsOf } from '../../tools/store.ts';
import { IconButton } from '../../ui/Button.tsx';
import { NumberField, SelectField, SliderField, SwitchField, TextField } from '../../ui/fields.tsx';
import { Section } from '../../ui/layout.tsx';
import { editSelectedLayers } from './active-layer.ts';
import { choiceKey, tilesetChoices, type TilesetChoice } from './tileset-choices.ts';

export function LayerSection({ layer }: { layer: Layer }): ReactNode {
  const session = useSession();
  const { tilesets } = useArt();
  const choices = tilesetChoices(tilesets).filter(({ type }) => type === layer.type);
  const update = (label: string, fields: Partial<Layer>): void =>
    editSelectedLayers(session, label, layer, (edit, own) => updateLayer(edit, own, fields));
  const drawWith = (choice: TilesetChoice): void => {
    editSelectedLayers(session, 'Change tileset', layer, (edit, own) =>
      changeTileset(edit, own, choice, session.art.current.tilesets),
    );
    toolsOf(session).set({ stamp: undefined });
  };
  const drawWithOwnArt = async (): Promise<void> => {
    const sheet = await addTileset(session);
    if (!sheet) return;
    const choice = tilesetChoices([sheet]).find(
      (candidate) => candidate.sheet === sheet && candidate.type === layer.type,
    );
    if (choice) drawWith(choice);
    else session.notify(`${sheet.name} does not fit the layer “${layer.name}”. Choose it under Add Layer.`);
  };
  const buttons = (
    <>
      {tilesets.some(({ id }) => id === layer.tileset) && (
        <IconButton
          icon={SquarePen}
          label="Edit this layer’s tileset"
          onClick={() => void editTileset(session, layer.tileset)}
        />
      )}
      <IconButton icon={ImagePlus} label="Draw this layer with a new tileset" onClick={() => void drawWithOwnArt()} />
    </>
  );
  return (
    <Section title="Layer" actions={buttons}>
      <TextField
        label="Layer name"
        value={layer.name}
        onChange={(name) => name.trim() && update('Rename layer', { name: name.trim() })}
      />
      <SelectField
        label="Tileset"
        value={choiceKey(layer.tileset, layer.type === 'tiles' ? undefined : layer.set)}
        options={choices.map(({ key, label }) => ({ value: key, label }))}
        onChange={(chosen) => choices.filter(({ key }) => key === chosen).forEach(drawWith)}
      />
      <SliderField
        label="Opacity"
        min={0}
        max={1}
        step={0.05}
        value={layer.opacity}
        onChange={(opacity) => update('Change opacity', { opacity })}
      />
      <SwitchField
        label="Fit tiles to cells"
        hint="Off, tiles keep their pixel size and stand on the bottom left of their cell"
        value={layer.stretch}
        onChange={(stretch) => update('Change tile size', { stretch })}
      />
      <SwitchField
        label="Blocks units"
        hint="Units cannot enter the cells that this layer covers"
        value={layer.blocking}
        onChange={(blocking) => update('Change blocking', { blocking })}
      />
      {layer.type !== 'corner' && !layer.blocking && (
        <>
          <SwitchField
            label="Walkway"
            hint="Units can walk on this layer whatever lies under it, as on a road or a bridge"
            value={layer.walkway !== undefined}
            onChange={(on) => update('Change walkway', { walkway: on ? 1 : undefined })}
          />
          {layer.walkway !== undefined && (
            <NumberField
              label="Walkway cost"
              min={MIN_COST}
              max={MAX_COST}
              step={0.1}
              value={layer.walkway}
              onChange={(walkway) => update('Change cost', { walkway })}
            />
          )}
        </>
      )}
    </Section>
  );
}
