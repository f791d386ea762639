import { english, msg, translate, type Localizable } from './messages.ts';

const defaultNames = new Map(
  [
    msg('Background'),
    msg('Box'),
    msg('Bridges'),
    msg('Classic'),
    msg('Custom'),
    msg('Decor'),
    msg('Diamonds'),
    msg('Dirt'),
    msg('Door'),
    msg('Earth'),
    msg('Floor // of a room'),
    msg('Furniture'),
    msg('Garden'),
    msg('Goal // the marker'),
    msg('Grass'),
    msg('Ground'),
    msg('Hexagons'),
    msg('Houses'),
    msg('Isometric'),
    msg('Isometric Props'),
    msg('Key'),
    msg('Lava'),
    msg('Markers'),
    msg('Objects'),
    msg('Obstacles'),
    msg('Player'),
    msg('Resource'),
    msg('Roads'),
    msg('Rock'),
    msg('Rugs'),
    msg('Sand'),
    msg('Snow'),
    msg('Start // the marker'),
    msg('Stone'),
    msg('Terrain'),
    msg('Things'),
    msg('Tiles'),
    msg('Twilight'),
    msg('Wall'),
    msg('Walls'),
    msg('Water'),
  ].map((name) => [english(name), name]),
);

/**
 * The names that Tilewright gives to layers, terrains, tilesets, skins and markers, such as "Ground" or "Goal 2", are
 * stored and exported in English, because games look for them. They are shown in the user's language. Other names stay.
 */
export function nameLabel(name: string): Localizable {
  const [stem, number] = name.split(/ (?=\d+$)/) as [string, string?];
  const label = defaultNames.get(stem);
  if (!label) return name;
  return number ? msg('{name} {number}', { name: label, number }) : label;
}

/** Short for `translate(nameLabel(name))`. */
export function shownName(name: string): string {
  return translate(nameLabel(name));
}
