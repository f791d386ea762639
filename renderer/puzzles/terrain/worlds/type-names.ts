import { objectTypeDefinition, worldTypeLabels, type WorldType } from '../../../../shared/map/object-types.ts';
import { t, translate } from '../../../../shared/messages.ts';
import { definitionsOf, type PackContext } from '../../../../shared/pack/context.ts';

/** A pack may have a type of its own that is called Door or Key. */
export function worldTypeName(type: WorldType, context: PackContext): string {
  const name = translate(worldTypeLabels[type]);
  const isTaken = definitionsOf(context, objectTypeDefinition).some((own) => own.name === name);
  return isTaken ? t('{name} (built in)', { name }) : name;
}
