import { z } from 'zod';
import { createLevel } from '../level.ts';

/** A kind that is not built in, with definitions that refer to each other and to an image. */
export const golf = {
  name: 'golf',
  label: 'Golf',
  size: { initial: { width: 3, height: 2 }, min: { width: 1, height: 1 }, max: { width: 600, height: 600 } },
  // Here `skin` is plain text and not a reference.
  settingsSchema: z.strictObject({ club: z.string(), next: z.string(), skin: z.string() }),
  defaultSettings: { club: '', next: '', skin: 'art' },
  planes: () => [
    { name: 'turf', values: { symbols: '.o', max: 255 } },
    { name: 'trees', values: 'tiles', optional: true },
  ],
  references: (settings, map) => ({
    ...settings,
    club: map('definition', settings.club),
    next: map('level', settings.next),
  }),
  definitionTypes: [
    {
      type: 'club',
      schema: z.strictObject({ loft: z.int(), picture: z.string(), spare: z.string() }),
      references: (data, map) => ({
        ...data,
        picture: map('image', data.picture),
        spare: map('definition', data.spare),
      }),
    },
  ],
  pictures: [{ id: 'golf/ball', label: 'Ball' }],
  editing: { brushes: () => [], prepare: () => undefined },
};

export const hole = (id, settings = {}, fields = {}) =>
  createLevel(golf, { id, uid: id, settings: { ...golf.defaultSettings, ...settings }, ...fields });

export const club = (uid, data = {}) => ({
  uid,
  type: 'club',
  name: uid,
  data: { loft: 1, picture: '', spare: '', ...data },
});
