import type { ReactNode } from 'react';
import { spriteTile } from '../../../shared/draw/scene.ts';
import type { Localizable } from '../../../shared/messages.ts';
import type { Definition } from '../../../shared/pack/model.ts';
import { picture, placedTile, withDropSample } from '../../../shared/puzzles/match3/art.ts';
import { nameOf } from '../../../shared/puzzles/match3/definitions/lookup.ts';
import type { Placed } from '../../../shared/puzzles/match3/definitions/piece.ts';
import { useArt } from '../../art/store.ts';
import { TilePicture } from '../../ui/Picture.tsx';
import { isDropTable, isPiece } from './pieces/edits.ts';

interface DefinitionPictureProps {
  /** A piece or a drop table. */
  definition: Definition;
  placed?: Placed;
  size: number;
}

export function DefinitionPicture({ definition, placed, size }: DefinitionPictureProps): ReactNode {
  const context = useArt();
  if (isPiece(definition)) return <TilePicture tile={placedTile(definition.data, placed)} size={size} />;
  if (!isDropTable(definition)) return null;
  return (
    <TilePicture tile={withDropSample(spriteTile(picture('icon-spawner-table')), definition, context)} size={size} />
  );
}

export function labelOf(definition: Definition): Localizable {
  return isPiece(definition) ? nameOf(definition) : definition.name;
}
