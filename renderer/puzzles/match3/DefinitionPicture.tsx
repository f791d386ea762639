import type { ReactNode } from 'react';
import { spriteTile } from '../../../shared/draw/scene.ts';
import type { Localizable } from '../../../shared/messages.ts';
import type { Definition } from '../../../shared/pack/model.ts';
import { placedTile } from '../../../shared/puzzles/match3/art.ts';
import { nameOf } from '../../../shared/puzzles/match3/definitions/lookup.ts';
import type { Placed } from '../../../shared/puzzles/match3/definitions/piece.ts';
import { TilePicture } from '../../ui/Picture.tsx';
import { isPiece } from './pieces/edits.ts';

interface DefinitionPictureProps {
  /** A piece or a drop table. */
  definition: Definition;
  placed?: Placed;
  size: number;
}

export function DefinitionPicture({ definition, placed, size }: DefinitionPictureProps): ReactNode {
  const tile = isPiece(definition) ? placedTile(definition.data, placed) : spriteTile('match3/icon-spawner-table');
  return <TilePicture tile={tile} size={size} />;
}

export function labelOf(definition: Definition): Localizable {
  return isPiece(definition) ? nameOf(definition) : definition.name;
}
