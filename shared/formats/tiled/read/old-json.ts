import type { Json } from '../model.ts';
import { defined } from '../rest.ts';

const isRecord = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const record = (value: unknown): Json => (isRecord(value) ? value : {});

const HOLDERS = ['layers', 'tilesets', 'tiles', 'objects', 'objectgroup', 'object', 'terrains', 'wangsets'];

/** Before Tiled 1.2, JSON had properties by name and tiles by id. This makes today's lists of them. */
export function withLists(json: unknown): unknown {
  if (Array.isArray(json)) return json.map(withLists);
  if (!isRecord(json)) return json;
  const { propertytypes, tileproperties, tilepropertytypes, ...part } = json;
  if (isRecord(part.properties)) {
    part.properties = Object.entries(part.properties).map(([name, value]) => ({
      name,
      type: record(propertytypes)[name] ?? (typeof value === 'string' ? 'string' : undefined),
      value,
    }));
  }
  if (isRecord(part.tiles) || isRecord(tileproperties)) {
    const [tiles, properties] = [record(part.tiles), record(tileproperties)];
    part.tiles = Object.keys({ ...tiles, ...properties }).map((id) =>
      defined({
        id: Number(id),
        ...record(tiles[id]),
        properties: properties[id],
        propertytypes: record(tilepropertytypes)[id],
      }),
    );
  }
  for (const key of HOLDERS) if (key in part) part[key] = withLists(part[key]);
  return part;
}
