import { createPack } from '../../../pack/model.ts';
import { match3 } from '../index.ts';
import { contextWith, levelOf, square } from './boards.ts';
import { block } from './play.ts';

// A level with the pack's own pieces, for the tests of editing, defining and exporting them.

export const context = contextWith({
  a: { ...block, width: 2, hits: 3, properties: [{ name: 'sound', type: 'string', value: 'thud' }] },
  b: block,
  w: { place: 'side', stopsGems: true },
});
export const key = { x: { piece: 'a', hits: 5 }, t: { piece: 'ready-timed-bomb', color: 'blue', countdown: 4 } };
const sketch = {
  pieces: square(4),
  own: ['x..t', 'w'],
  key,
  fall: ['', '', '<<<<'],
  conveyors: ['', '', '', '>>'],
  drops: ['..1'],
};
export const busy = () => levelOf(sketch, { dropTables: ['ready-bomb-drops'] }, context);
export const packOf = (...levels) => ({ ...createPack('Pack', levels), definitions: context.definitions });
export const exported = (level, within = context) => match3.exportFields(level, within);
export const piecesOf = (level, within) => exported(level, within).pieces;

export const [large, bomb, wall] = [
  { x: 0, y: 0, type: 'a', hits: 5, width: 2, height: 1 },
  { x: 3, y: 0, type: 'timed-bomb', hits: 1, color: 'blue', countdown: 4 },
  { x: 0, y: 1, type: 'w', place: 'side', side: 'right' },
];
