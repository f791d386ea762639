import { spriteTile, type Art, type Part, type Tile } from '../../draw/scene.ts';
import { msg, type Message } from '../../messages.ts';
import { MAX_PICTURE } from './level.ts';

const names = [
  msg('Apple'),
  msg('Bananas'),
  msg('Cherries'),
  msg('Grapes'),
  msg('Watermelon'),
  msg('Carrot'),
  msg('Mushroom'),
  msg('Cupcake'),
  msg('Doughnut'),
  msg('Ice cream'),
  msg('Cat'),
  msg('Frog'),
  msg('Fish'),
  msg('Chick'),
  msg('Butterfly'),
  msg('Ladybird'),
  msg('Star'),
  msg('Moon'),
  msg('Umbrella'),
  msg('Rocket'),
];

export const BUILT_IN_PICTURES = names.length;

export const linkArt = { tile: 'link/tile', back: 'link/back', wall: 'link/wall' } as const;

export function pictureId(picture: number): string {
  return `link/${picture}`;
}

export function pictureName(picture: number): Message {
  return names.at(picture - 1) ?? msg('Picture {picture}', { picture });
}

export function hasArt(picture: number, art: Art): boolean {
  return picture <= BUILT_IN_PICTURES || art.imageIds.includes(pictureId(picture));
}

/** The built-in pictures and the pack's own. */
export function availablePictures(art: Art): number[] {
  return Array.from({ length: MAX_PICTURE }, (_, index) => index + 1).filter((picture) => hasArt(picture, art));
}

/** Where a picture sits on the tile's face. */
const FACE = { x: 16, y: 11, width: 96, height: 96 };

/** A picture on its tile. One that has no art shows its number, so that any imported level can be played. */
export function pictureTile(picture: number, art: Art): Tile {
  const blank = spriteTile(linkArt.tile);
  const face = hasArt(picture, art) ? [{ image: pictureId(picture), target: FACE }] : numberParts(picture);
  return { ...blank, name: `${blank.name}+${pictureId(picture)}`, parts: [...blank.parts, ...face] };
}

/** Digits of three dots by five, in rows from the top. */
const digits = [0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717];

function numberParts(value: number): Part[] {
  const text = String(value);
  const dot = text.length > 2 ? 8 : 11;
  const left = FACE.x + (FACE.width - (text.length * 4 - 1) * dot) / 2;
  const top = FACE.y + (FACE.height - 5 * dot) / 2;
  return [...text].flatMap((digit, place) =>
    Array.from({ length: 15 }, (_, bit) => bit)
      .filter((bit) => (digits[Number(digit)] >> (14 - bit)) & 1)
      .map((bit) => ({
        color: '#4a3b5c',
        target: {
          x: left + (place * 4 + (bit % 3)) * dot,
          y: top + Math.floor(bit / 3) * dot,
          width: dot,
          height: dot,
        },
      })),
  );
}
