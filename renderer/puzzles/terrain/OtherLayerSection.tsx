import { ImageUp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Layer, MapLayer } from '../../../shared/map/layers.ts';
import type { MapSettings } from '../../../shared/map/settings.ts';
import { t } from '../../../shared/messages.ts';
import { basename } from '../../../shared/paths.ts';
import { useDocument, useSession } from '../../session/context.ts';
import type { LevelProps } from '../../session/kind-ui.ts';
import { Button } from '../../ui/Button.tsx';
import { SliderField, SwitchField } from '../../ui/fields.tsx';
import { Note, Section } from '../../ui/layout.tsx';
import { NameField } from '../../ui/NameField.tsx';
import { layerField, optionalField } from './layer-fields.ts';
import { changeLayerImage } from './layer-image.ts';
import { LayerOptions } from './LayerOptions.tsx';
import { OptionalColorField } from './look-fields.tsx';

/** For a layer of objects, an image or a group. */
export function OtherLayerSection({
  layer,
  ...props
}: LevelProps<MapSettings> & { layer: Exclude<MapLayer, Layer> }): ReactNode {
  const session = useSession();
  const images = useDocument(({ pack }) => pack.images);
  const name = layerField(
    props,
    layer,
    t('Layer name'),
    (own) => own.name,
    (next) => ({ name: next }),
  );
  const opacity = layerField(
    props,
    layer,
    t('Opacity'),
    (own) => own.opacity,
    (next) => ({ opacity: next }),
  );
  const image = layer.type === 'image' ? images.find(({ id }) => id === layer.image) : undefined;
  return (
    <Section title={t('Layer')}>
      <NameField {...name} onChange={(next) => next.trim() && name.onChange(next.trim())} />
      <SliderField min={0} max={1} step={0.05} {...opacity} />
      {layer.type === 'objects' && (
        <>
          <SwitchField
            hint={t('Units cannot enter or cross its shapes')}
            {...optionalField(props, layer, 'blocking', t('Blocks units'), false)}
          />
          <OptionalColorField
            initial="#e5484d"
            colorLabel={t('Outline colour')}
            {...optionalField(props, layer, 'color', t('Own colour'), '')}
          />
          <SwitchField
            hint={t('Off, objects that lie lower on the map are in front')}
            {...optionalField(props, layer, 'keepOrder', t('Draw in list order'), false)}
          />
        </>
      )}
      {layer.type === 'image' && (
        <>
          {image && <Note>{basename(image.path)}</Note>}
          <Button icon={ImageUp} onClick={() => void changeLayerImage(session, props.level, layer)}>
            {t('Choose image…')}
          </Button>
          <SwitchField {...optionalField(props, layer, 'repeatX', t('Repeat across'), false)} />
          <SwitchField {...optionalField(props, layer, 'repeatY', t('Repeat down'), false)} />
        </>
      )}
      <LayerOptions {...props} layer={layer} />
    </Section>
  );
}
