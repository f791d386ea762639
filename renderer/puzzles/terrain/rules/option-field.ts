import type { RuleGroup } from '../../../../shared/autotile/rules/model.ts';
import type { RuleLayer } from '../../../../shared/map/layers.ts';
import type { MapSettings } from '../../../../shared/map/settings.ts';
import { t } from '../../../../shared/messages.ts';
import type { LevelProps } from '../../../session/kind-ui.ts';
import { layerField } from '../layer-fields.ts';

/** Whether an optional group applies on this layer of the selected maps. */
export function optionField(
  props: LevelProps<MapSettings>,
  layer: RuleLayer,
  { uid }: RuleGroup,
): ReturnType<typeof layerField<RuleLayer, boolean>> {
  return layerField(
    props,
    layer,
    t('On in this map'),
    (own) => (own.rules === layer.rules ? (own.options?.includes(uid) ?? false) : undefined),
    (on, own) => {
      const options = [...(own.options ?? []).filter((other) => other !== uid), ...(on ? [uid] : [])];
      return { options: options.length > 0 ? options : undefined };
    },
  );
}
