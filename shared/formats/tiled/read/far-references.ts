import type { MapLevel } from '../../../map/settings.ts';
import { isObject } from '../../../pack/merge/values.ts';
import { mapObjectReferences, type ObjectReference, type Property } from '../../../properties.ts';
import { propertySchema } from '../model.ts';
import { OWN_PREFIX, ownTypes } from '../own-data.ts';
import { parseFarReference } from '../properties.ts';

// A reference to another map is exported twice: with the uids of its pack, and as a text such as `cave#12`. The maps of
// a world get new uids when they are imported, so the text is used.

const keyOf = ({ level, object }: ObjectReference): string => JSON.stringify([level, object]);

/** The texts in a map's file, by the references that they stand for. */
function collectTexts(json: unknown, texts: Map<string, string>): void {
  if (typeof json !== 'object' || json === null || ArrayBuffer.isView(json)) return;
  if (isObject(json)) {
    const { name, level, object, text } = json;
    if (typeof level === 'string' && typeof object === 'string' && typeof text === 'string') {
      texts.set(keyOf({ level, object }), text);
    } else if (typeof name === 'string' && name.startsWith(OWN_PREFIX)) {
      collectTexts(ownTypes.read([propertySchema.parse(json)]), texts);
    }
  }
  for (const [key, value] of Object.entries(json)) if (key !== 'data') collectTexts(value, texts);
}

export function farReferenceTexts(json: unknown): Map<string, string> {
  const texts = new Map<string, string>();
  collectTexts(json, texts);
  return texts;
}

/** Points a map's references at the maps that came with it. `uids` holds theirs, by their ids. */
export function withFarReferences(
  level: MapLevel,
  texts: ReadonlyMap<string, string>,
  uids: ReadonlyMap<string, string>,
): MapLevel {
  const resolve = (reference: ObjectReference): ObjectReference => {
    const named = parseFarReference(texts.get(keyOf(reference))) ?? reference;
    const uid = uids.get(named.level ?? '');
    return uid === undefined || named.level === undefined ? reference : { level: uid, object: named.object };
  };
  const resolved = <Owner extends { properties?: readonly Property[] }>(owner: Owner): Owner =>
    owner.properties
      ? { ...owner, properties: owner.properties.map((property) => mapObjectReferences(property, resolve)) }
      : owner;
  const layers = level.settings.layers.map((layer) =>
    resolved(layer.type === 'objects' ? { ...layer, objects: layer.objects.map(resolved) } : layer),
  );
  return resolved({ ...level, markers: level.markers.map(resolved), settings: { ...level.settings, layers } });
}
