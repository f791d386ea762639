import { isInside } from '../../grid/grid.ts';
import { objectLayers } from '../../map/layer-tree.ts';
import type { ObjectLayer } from '../../map/layers.ts';
import { followReference, labelOf, linksOf, valuesIn } from '../../map/object-links.ts';
import { cellOfObject } from '../../map/object-space.ts';
import { enumDefinition, objectTypeOf } from '../../map/object-types.ts';
import type { MapObject } from '../../map/objects.ts';
import type { MapLevel } from '../../map/settings.ts';
import { memoize } from '../../memoize.ts';
import { msg, type Localizable } from '../../messages.ts';
import { contextOf, definitionsOf, type PackContext } from '../../pack/context.ts';
import type { Pack } from '../../pack/model.ts';
import type { TypedValue } from '../../properties.ts';
import type { Problem } from '../contract.ts';
import { warning } from '../problem.ts';

/** More would hide the level's other problems. */
const MOST_PROBLEMS = 100;

interface Fault {
  code: string;
  message: Localizable;
  layer: ObjectLayer;
  object: MapObject;
}

/** References to objects that are gone, and values that their types no longer allow. */
export function checkObjects(level: MapLevel, pack: Pack): Problem[] {
  const context = contextOf(pack);
  const broken = linksOf(level, context)
    // Doors have their own, more detailed checks.
    .filter(({ from, field }) => from.type !== 'door' || (field !== 'to' && field !== 'key'))
    .filter(({ to }) => !followReference(to, level, pack.levels))
    .map(({ layer, from: object, field }): Fault => {
      const values = { object: labelOf(object, context), field };
      const message = msg('{object}: “{field}” refers to an object that no longer exists.', values);
      return { code: 'broken-reference', message, layer, object };
    });
  const faults = [...broken, ...objectLayers(level.settings).flatMap(typeFaults(context))];
  const ofObjects = faults.slice(0, MOST_PROBLEMS).map(({ code, message, layer, object }) => {
    const { x, y } = cellOfObject(level.settings, layer, object);
    return warning(code, message, isInside(level, x, y) ? [[x, y]] : []);
  });
  return [...ofObjects, ...brokenProperties(level, pack)];
}

/** The same for the properties of the map itself and of its layers. */
function brokenProperties(level: MapLevel, { levels }: Pack): Problem[] {
  const isBroken = ({ type, value }: TypedValue): boolean =>
    type === 'object' && value !== null && !followReference(value, level, levels);
  return [level, ...level.settings.layers].flatMap(({ name: object, properties = [] }) =>
    properties
      .filter((property) => valuesIn(property).some(isBroken))
      .map(({ name: field }) =>
        warning(
          'broken-reference',
          msg('{object}: “{field}” refers to an object that no longer exists.', { object, field }),
        ),
      ),
  );
}

const typeFaults = memoize((context: PackContext) => {
  const enums = new Map(definitionsOf(context, enumDefinition).map((each) => [each.uid, each]));
  return memoize((layer: ObjectLayer) =>
    layer.objects.flatMap((object): Fault[] => {
      if (object.type === undefined) return [];
      const type = objectTypeOf(object, context);
      const label = labelOf(object, context);
      if (!type) {
        return [
          {
            code: 'missing-type',
            message: msg('{object}: its type is not in this pack.', { object: label }),
            layer,
            object,
          },
        ];
      }
      return type.data.fields.flatMap(({ name: field, enum: uid }) => {
        const choices = enums.get(uid ?? '');
        const own = object.properties?.find(({ name }) => name === field);
        if (!choices || !own) return [];
        return valuesIn(own).flatMap((typed) => {
          if (typed.type !== 'string' || typed.value === '' || choices.data.values.includes(typed.value)) return [];
          const values = { object: label, field, value: typed.value, choices: choices.name };
          const message = msg('{object}: “{field}” is “{value}”, which is not a value of {choices}.', values);
          return { code: 'unknown-enum-value', message, layer, object };
        });
      });
    }),
  );
});
