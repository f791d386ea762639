import { colorTile } from '../draw/scene.ts';
import { squareGeometry } from '../grid/geometry.ts';
import { msg } from '../messages.ts';
import { standInFor } from '../pack/kind.ts';
import type { Level } from '../pack/model.ts';
import type { Kind } from './contract.ts';
import { warning } from './problem.ts';

const squares = [colorTile('#8a93a626'), colorTile('#8a93a640')];
/** Caps the stand-in's picture, because a level of an unknown kind may claim any size. */
const LONGEST_SIDE = 64;

/** Stands in for a kind that this version does not have, such as one from a colleague's newer version. */
export function unknownKindOf(level: Level): Kind {
  const { kind, width, height } = level;
  const description = msg('This version of Tilewright does not know the kind "{kind}". The level is kept as it is.', {
    kind,
  });
  return {
    ...standInFor(level),
    label: msg('Unknown kind “{kind}”', { kind }),
    description,
    scene: () => ({
      bounds: { x: 0, y: 0, width: Math.min(width, LONGEST_SIDE), height: Math.min(height, LONGEST_SIDE) },
      geometry: squareGeometry,
      cell: { width: 32, height: 32 },
      layers: [
        { name: 'Unknown', role: 'backdrop', keyAt: (x, y) => 1 + ((x + y) & 1), tile: (key) => squares[key - 1] },
      ],
    }),
    check: () => [warning('unknown-kind', description)],
    exportFields: () => ({}),
  };
}
