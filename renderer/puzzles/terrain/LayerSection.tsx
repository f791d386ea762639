import { ImagePlus, SquarePen } from 'lucide-react';
import type { ReactNode } from 'react';
import { findSheet } from '../../../shared/autotile/sheet-tiles.ts';
import type { Sheet } from '../../../shared/autotile/sheet.ts';
import { nameLabel } from '../../../shared/default-names.ts';
import { isCellLayer } from '../../../shared/map/layers.ts';
import type { TilesetSwap } from '../../../shared/map/editing/tileset-swaps.ts';
import { sheetsFor } from '../../../shared/map/grids.ts';
import type { CornerLayer, Layer, MapSettings } from '../../../shared/map/settings.ts';
import { msg, t } from '../../../shared/messages.ts';
import type { Level } from '../../../shared/pack/model.ts';
import { MAX_COST, MIN_COST } from '../../../shared/schemas.ts';
import { useArt } from '../../art/store.ts';
import { useSession } from '../../session/context.ts';
import type { LevelProps } from '../../session/kind-ui.ts';
import { addCopyOfSheet, addTileset, editTileset } from '../../tilesets/actions.tsx';
import { perSession } from '../../session/session.ts';
import { toolsOf } from '../../tools/store.ts';
import { IconButton } from '../../ui/Button.tsx';
import { NumberField, SelectField, SliderField, SwitchField } from '../../ui/fields.tsx';
import { Section } from '../../ui/layout.tsx';
import { NameField } from '../../ui/NameField.tsx';
import type { SettingField } from '../setting-fields.ts';
import { counterpartOf, layerField } from './layer-fields.ts';
import { LayerOptions } from './LayerOptions.tsx';
import { choiceOf, tilesetChoices, type TilesetChoice } from './tileset-choices.ts';

/** By level and layer. */
const swapsOf = perSession(() => new Map<string, TilesetSwap[]>());

export function LayerSection({ layer, ...props }: LevelProps<MapSettings> & { layer: Layer }): ReactNode {
  const session = useSession();
  const { tilesets } = useArt();
  // Rules pick plain tiles from their sheet.
  const suits = ({ type }: TilesetChoice): boolean => type === (layer.type === 'rules' ? 'tiles' : layer.type);
  const choices = tilesetChoices(sheetsFor(props.level.settings, tilesets)).filter(suits);
  const field = <Key extends 'name' | 'opacity' | 'stretch' | 'blocking'>(
    key: Key,
    label: string,
  ): SettingField<Layer[Key]> =>
    layerField(
      props,
      layer,
      label,
      (own) => own[key],
      (value) => ({ [key]: value }),
    );
  const name = field('name', t('Layer name'));
  const drawWith = (choice: TilesetChoice): void => {
    const swaps = swapsOf(session);
    const ownOf = ({ settings }: Level): Layer => counterpartOf(settings as MapSettings, layer) ?? layer;
    const keyOf = (level: Level): string => `${level.uid} ${ownOf(level).id}`;
    session.edits.run('swapTileset', {
      label: msg('Change tileset'),
      // A map that has this tileset already keeps its costs and its imported tiles.
      levels: props.levels.filter(
        (level) => counterpartOf(level.settings, layer) && choiceOf(ownOf(level)) !== choice.key,
      ),
      input: (level) => ({ layer: ownOf(level).id, choice, swaps: swaps.get(keyOf(level)) ?? [] }),
      then: (results, levels) => levels.forEach((level, index) => swaps.set(keyOf(level), results[index])),
    });
    toolsOf(session).set({ stamp: undefined });
  };
  const drawWithOwnArt = async (): Promise<void> => {
    const added = await addTileset(session);
    if (!added) return;
    const choice = tilesetChoices([added]).find(suits);
    if (choice) drawWith(choice);
    else
      session.notify(
        msg('{sheet} does not fit the layer “{layer}”. Choose it under Add Layer.', {
          sheet: nameLabel(added.name),
          layer: nameLabel(layer.name),
        }),
      );
  };
  const drawWithCopyOf = async (builtIn: Sheet): Promise<void> => {
    const copy = await addCopyOfSheet(session, builtIn);
    if (!copy) return;
    props.editEach(msg('Change tileset'), (edit) => {
      const { settings } = edit.level;
      const layers = settings.layers.map((each) =>
        isCellLayer(each) && each.tileset === builtIn.id ? { ...each, tileset: copy.id } : each,
      );
      edit.update({ settings: { ...settings, layers } });
    });
    toolsOf(session).set({ stamp: undefined });
  };
  const sheet = findSheet(tilesets, layer.tileset);
  const isOwn = tilesets.some(({ id }) => id === layer.tileset);
  const buttons = (
    <>
      {sheet && (
        <IconButton
          icon={SquarePen}
          label={isOwn ? t('Edit this layer’s tileset') : t('Edit a copy of this layer’s tileset')}
          onClick={() => void (isOwn ? editTileset(session, sheet.id) : drawWithCopyOf(sheet))}
        />
      )}
      <IconButton
        icon={ImagePlus}
        label={t('Draw this layer with a new tileset')}
        onClick={() => void drawWithOwnArt()}
      />
    </>
  );
  return (
    <Section title={t('Layer')} actions={buttons}>
      <NameField {...name} onChange={(next) => next.trim() && name.onChange(next.trim())} />
      <SelectField
        label={t('Tileset')}
        value={choiceOf(layer)}
        mixed={props.levels.some(
          ({ settings }) => choiceOf(counterpartOf(settings, layer) ?? layer) !== choiceOf(layer),
        )}
        options={choices.map(({ key, label }) => ({ value: key, label }))}
        onChange={(chosen) => choices.filter(({ key }) => key === chosen).forEach(drawWith)}
      />
      <SliderField min={0} max={1} step={0.05} {...field('opacity', t('Opacity'))} />
      <SwitchField
        hint={t('Off, tiles keep their pixel size and stand on the bottom left of their cell')}
        {...field('stretch', t('Fit tiles to cells'))}
      />
      <SwitchField
        hint={t('Units cannot enter the cells that this layer covers')}
        {...field('blocking', t('Blocks units'))}
      />
      {layer.type === 'auto' && (
        <SwitchField
          hint={t('Roads and walls that reach the edge of the map run on, with no end drawn')}
          {...layerField(
            props,
            layer,
            t('Continue past the edge'),
            (own) => own.continues ?? false,
            (on) => ({ continues: on || undefined }),
          )}
        />
      )}
      {layer.type !== 'corner' && !layer.blocking && <WalkwayFields {...props} layer={layer} />}
      <LayerOptions {...props} layer={layer} />
    </Section>
  );
}

function WalkwayFields({
  layer,
  ...props
}: LevelProps<MapSettings> & { layer: Exclude<Layer, CornerLayer> }): ReactNode {
  const isWalkway = layerField(
    props,
    layer,
    t('Walkway'),
    (own) => own.walkway !== undefined,
    (on, own) => ({ walkway: on ? (own.walkway ?? 1) : undefined }),
  );
  const cost = layerField(
    props,
    layer,
    t('Walkway cost'),
    (own) => own.walkway,
    (walkway) => ({ walkway }),
  );
  return (
    <>
      <SwitchField
        hint={t('Units can walk on this layer whatever lies under it, as on a road or a bridge')}
        {...isWalkway}
      />
      {isWalkway.value && <NumberField min={MIN_COST} max={MAX_COST} step={0.1} {...cost} />}
    </>
  );
}
