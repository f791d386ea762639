import type { ReactNode } from 'react';
import { isCellLayer } from '../../../shared/map/layers.ts';
import type { MapSettings } from '../../../shared/map/settings.ts';
import { t } from '../../../shared/messages.ts';
import type { LevelProps } from '../../session/kind-ui.ts';
import { NumberField } from '../../ui/fields.tsx';
import { Section } from '../../ui/layout.tsx';
import { settingFields } from '../setting-fields.ts';
import { useActiveLayer } from './active-layer.ts';
import { CostsSection } from './CostsSection.tsx';
import { LayerSection } from './LayerSection.tsx';
import { ObjectList } from './objects/ObjectList.tsx';

export function Inspector(props: LevelProps<MapSettings>): ReactNode {
  const field = settingFields(props);
  const layer = useActiveLayer(props.level);
  const pixels = { min: 4, max: 1024, hint: t('The size of a cell in exported pictures and maps, in pixels') };
  return (
    <>
      {isCellLayer(layer) && <LayerSection key={layer.id} {...props} layer={layer} />}
      {layer.type === 'corner' && !layer.blocking && <CostsSection {...props} layer={layer} />}
      <ObjectList level={props.level} />
      <Section title={t('Export')}>
        <NumberField {...pixels} {...field(['cell', 'width'], t('Cell width'))} />
        <NumberField {...pixels} {...field(['cell', 'height'], t('Cell height'))} />
      </Section>
    </>
  );
}
