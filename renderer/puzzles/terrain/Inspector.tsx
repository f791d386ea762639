import type { ReactNode } from 'react';
import { isCellLayer } from '../../../shared/map/layers.ts';
import type { MapSettings } from '../../../shared/map/settings.ts';
import type { LevelProps } from '../../session/kind-ui.ts';
import { useActiveLayer, useStampChosen } from './active-layer.ts';
import { CostsSection } from './CostsSection.tsx';
import { LayerSection } from './LayerSection.tsx';
import { MapSection } from './MapSection.tsx';
import { ObjectList } from './objects/ObjectList.tsx';
import { OtherLayerSection } from './OtherLayerSection.tsx';
import { RuleLayerSections } from './rules/RuleLayerSections.tsx';
import { StampSection } from './stamps/StampSection.tsx';

export function Inspector(props: LevelProps<MapSettings>): ReactNode {
  const layer = useActiveLayer(props.level);
  const isStamping = useStampChosen();
  return (
    <>
      {isCellLayer(layer) && (layer.type === 'tiles' || isStamping) && <StampSection />}
      {layer.type === 'rules' && !isStamping && <RuleLayerSections {...props} layer={layer} />}
      {isCellLayer(layer) ? (
        <LayerSection key={layer.id} {...props} layer={layer} />
      ) : (
        <OtherLayerSection key={layer.id} {...props} layer={layer} />
      )}
      {layer.type === 'corner' && !layer.blocking && <CostsSection {...props} layer={layer} />}
      <ObjectList level={props.level} />
      <MapSection {...props} />
    </>
  );
}
