import type { ReactNode } from 'react';
import { terrainName } from '../../../shared/autotile/layouts/terrains.ts';
import { packCorners } from '../../../shared/autotile/patterns.ts';
import { setTilesOf } from '../../../shared/autotile/sets.ts';
import type { CornerSet, Sheet } from '../../../shared/autotile/sheet.ts';
import type { Art } from '../../../shared/draw/scene.ts';
import { DraftPicture } from '../ScenePicture.tsx';
import { markColor } from './TileMarks.tsx';

interface TerrainLabelProps {
  sheet: Sheet;
  art: Art;
  set: CornerSet;
  terrain: number;
}

/** A terrain's tile and name, with the colour that marks it on the image. */
export function TerrainLabel({ sheet, art, set, terrain }: TerrainLabelProps): ReactNode {
  const tiles = setTilesOf(sheet, set);
  const solid = packCorners([terrain, terrain, terrain, terrain]);
  const tile = tiles.coverage(solid) === 'missing' ? undefined : tiles.sample(solid);
  return (
    <>
      {tile && <DraftPicture tile={tile} art={art} size={24} />}
      <i style={{ background: markColor(terrain) }} />
      {terrainName(set, terrain)}
    </>
  );
}
