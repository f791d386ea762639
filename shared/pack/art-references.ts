// Settings and skins name a tileset under the key `tileset` or `skin`, and tilesets name an image under `image`. So
// the art that anything uses can be found and renamed without knowing its kind.

const TILESET_KEYS = ['tileset', 'skin'];
const IMAGE_KEYS = ['image'];

type Renamed = ReadonlyMap<string, string>;

export function tilesetIdsIn(json: unknown): Set<string> {
  return idsUnder(TILESET_KEYS, json);
}

export function imageIdsIn(json: unknown): Set<string> {
  return idsUnder(IMAGE_KEYS, json);
}

export function withTilesetsRenamed<Json>(json: Json, renamed: Renamed): Json {
  return renamed.size > 0 ? mapIds(TILESET_KEYS, json, (id) => renamed.get(id) ?? id) : json;
}

export function withImagesRenamed<Json>(json: Json, renamed: Renamed): Json {
  return renamed.size > 0 ? mapIds(IMAGE_KEYS, json, (id) => renamed.get(id) ?? id) : json;
}

function idsUnder(keys: readonly string[], json: unknown): Set<string> {
  const ids = new Set<string>();
  mapIds(keys, json, (id) => {
    ids.add(id);
    return id;
  });
  return ids;
}

function mapIds<Json>(keys: readonly string[], json: Json, change: (id: string) => string): Json {
  const replace = (key: string, value: unknown): unknown =>
    typeof value === 'string' && keys.includes(key) ? change(value) : value;
  return JSON.parse(JSON.stringify(json, replace)) as Json;
}
