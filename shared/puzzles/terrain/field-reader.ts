import { z } from 'zod';
import { InputError } from '../../errors.ts';
import { validate } from '../../json.ts';
import { mapFormat } from '../../map/format.ts';
import type { MapSettings } from '../../map/settings.ts';
import { msg } from '../../messages.ts';
import { createLevel } from '../../pack/level.ts';
import { readSize, rowsSchema, type FieldReader } from '../exported-fields.ts';
import { terrainText } from './text.ts';

const fieldsSchema = z.object({ tiles: rowsSchema(z.int()).nullable() });

/** Only the classic ground can be read from fields. A map's other layers are in the export's `editor` field. */
export const terrainFieldReader: FieldReader<MapSettings> = {
  names: ['tiles', 'terrains', 'transitions', 'costs', 'fences'],
  read(fields) {
    const { tiles } = validate(fieldsSchema, fields);
    const size = readSize(mapFormat, fields, { tiles });
    if (!tiles) return { level: createLevel(mapFormat, size) };
    const words = tiles.map((row, y) =>
      row.map((id, x) => {
        if (terrainText.accepts(String(id))) return String(id);
        throw new InputError(msg('{id} is not a tile of the classic terrain', { id: String(id) }), [
          `tiles[${y}][${x}]`,
        ]);
      }),
    );
    return { level: terrainText.read(words).level };
  },
};
