import { EARTH, GRASS, ROCK, WATER } from '../../shared/autotile/terrain-set.ts';
import type { Level, Property } from '../../shared/pack/model.ts';
import { MapBuilder } from './map-builder.ts';

const gold = (value: number): Property => ({ name: 'gold', type: 'int', value });

const cove = new MapBuilder(
  {
    id: 'terrain-01',
    name: 'Castaway Cove',
    notes: 'Walk from the boat to the camp. Pick a place to walk there, or use the arrow keys.',
    width: 26,
    height: 17,
    seed: 3,
  },
  WATER,
)
  .paint(EARTH, [9, 8.5, 7.6, 6], [17, 7, 7, 5.4], [19, 11.5, 4.6, 3.8], [3, 15, 1.4, 0.8])
  .paint(GRASS, [9, 7, 5.4, 3.6], [17.5, 6.5, 5, 3.4], [19.5, 10.5, 2.6, 2.8])
  .paint(ROCK, [13, 4.4, 2.6, 1.6])
  .paint(WATER, [13.5, 13, 2.2, 2.6])
  .line('roads', [6, 11], [6, 9], [10, 9], [10, 8], [17, 8], [17, 6], [19, 6])
  .put('decor', 'boat', [6, 15])
  .put('decor', 'reeds', [11, 11])
  .put('decor', 'stones', [9, 12])
  .put('obstacles', 'palm', [3, 10], [4, 11], [8, 12], [17, 13], [21, 14], [23, 7])
  .put('obstacles', 'oak', [6, 5])
  .put('obstacles', 'tent', [20, 5])
  .put('obstacles', 'campfire', [21, 7])
  .mark('start', 'Landing', [6, 12])
  .mark('goal', 'Camp', [20, 6])
  .mark('resource', 'Buried chest', [20, 13], gold(50))
  .scatter('obstacles', GRASS, 0.3, ['tree', 'appleTree', 'bush'], [7, 6, 4, 2], [19, 10.5, 3, 2])
  .scatter('decor', GRASS, 0.16, ['redFlowers', 'yellowFlowers']);

const village = new MapBuilder(
  {
    id: 'terrain-03',
    name: 'Two Bridges',
    notes: 'Roads and bridges are walkways at half the cost of grass, so the cheapest path is seldom the straight one.',
    width: 34,
    height: 22,
    seed: 11,
  },
  GRASS,
)
  .paint(ROCK, [32, 0, 5.5, 3.4], [34, 4, 3, 3], [0, 22, 4.4, 3])
  .paint(EARTH, [7.5, 9.5, 3.2, 2.4])
  .band(WATER, 1.1, [19, -1], [17.5, 3], [17.5, 7], [15.5, 11], [16.5, 15], [16.5, 18], [19, 23])
  .paint(WATER, [21, 21.5, 4.4, 2.4])
  .line('roads', [2, 9], [11, 9], [11, 5], [23, 5], [23, 9], [28, 9])
  .line('roads', [7, 9], [7, 16], [28, 16])
  .line('roads', [25, 9], [25, 16])
  .put('bridges', 'bridgeAcross', [16, 5], [17, 5], [18, 5], [15, 16], [16, 16], [17, 16])
  .put('obstacles', 'house', [4, 6], [8, 6], [3, 11], [9, 12], [28, 6], [28, 13])
  .put('obstacles', 'well', [8, 10])
  .put('obstacles', 'oak', [21, 11], [1, 2])
  .put('decor', 'crops', [3, 14], [4, 14], [5, 14], [3, 15], [4, 15], [5, 15], [31, 13], [32, 13], [31, 14], [32, 14])
  .put('decor', 'signpost', [12, 6], [24, 15])
  .put('decor', 'lilies', [20, 20], [22, 21], [16, 13])
  .put('decor', 'boat', [19, 21])
  .put('decor', 'reeds', [14, 11], [25, 20], [19, 2])
  .mark('start', 'Village', [2, 9])
  .mark('goal', 'Inn', [29, 9])
  .mark('goal', 'Farm', [29, 16])
  .mark('resource', 'Orchard', [11, 19], gold(20))
  .mark('resource', 'Quarry', [25, 2], gold(80))
  .scatter('obstacles', GRASS, 0.7, ['pine', 'pines', 'pine'], [8, 0.5, 7, 2.6], [32, 20, 5, 2.6], [22, 0, 2, 3])
  .scatter('obstacles', GRASS, 0.55, ['appleTree', 'appleTree', 'autumnTree', 'tree'], [9, 19.5, 4.5, 2])
  .scatter('decor', GRASS, 0.09, ['redFlowers', 'yellowFlowers', 'bush', 'mushrooms', 'berryBush']);

const keep = new MapBuilder(
  {
    id: 'terrain-04',
    name: 'The Moated Keep',
    notes: 'Walls block your way, and the gate is on the far side.',
    width: 38,
    height: 26,
    seed: 5,
  },
  GRASS,
)
  .paint(ROCK, [0, 0, 7, 4], [7, -1, 6, 3.4], [38, 26, 6, 4.4], [5, 13, 2.6, 2.2], [-1, 14, 4.6, 1.8])
  .band(
    WATER,
    1.1,
    [13.5, 4.5],
    [29.5, 4.5],
    [31.5, 6.5],
    [31.5, 17.5],
    [29.5, 19.5],
    [13.5, 19.5],
    [11.5, 17.5],
    [11.5, 6.5],
    [13.5, 4.5],
  )
  .band(WATER, 1.1, [22, 20], [24, 23], [22.5, 27])
  .band(EARTH, 3.2, [18, 11], [25, 11], [25, 13], [18, 13])
  .line('walls', [28, 10], [28, 8], [14, 8], [14, 16], [28, 16], [28, 14])
  .line('walls', [14, 7], [15, 8])
  .line('walls', [27, 7], [28, 8])
  .line('walls', [14, 15], [15, 16])
  .line('walls', [27, 15], [28, 16])
  .line('walls', [22, 10], [22, 16])
  .line('roads', [3, 22], [8, 22], [8, 5], [10, 5], [10, 3], [13, 3], [13, 2], [35, 2], [35, 12], [24, 12])
  .line('roads', [8, 22], [18, 22])
  .put('bridges', 'bridgeAcross', [30, 12], [31, 12], [32, 12])
  .put('obstacles', 'house', [16, 10])
  .put('obstacles', 'well', [25, 14])
  .put('obstacles', 'tent', [2, 20], [4, 20], [25, 10])
  .put('obstacles', 'campfire', [4, 23])
  .put('obstacles', 'oak', [35, 15], [13, 23])
  .put('decor', 'lilies', [11, 10], [18, 19], [26, 4], [31, 16])
  .put('decor', 'signpost', [9, 21])
  .mark('start', 'Camp', [2, 22])
  .mark('goal', 'Keep', [17, 13])
  .mark('resource', 'Treasury', [20, 14], gold(500))
  .mark('resource', 'Lost cart', [19, 22], gold(30))
  .mark('resource', 'Hermit', [2, 8], gold(10))
  .mark('custom', 'Gate guard', [27, 11], { name: 'hostile', type: 'bool', value: true })
  .scatter('obstacles', GRASS, 0.55, ['pine', 'pines', 'pine'], [3, 7, 3.5, 2.4], [28, 24, 3.4, 2], [25, -0.5, 12, 1.4])
  .scatter('obstacles', GRASS, 0.4, ['tree', 'autumnTree'], [3, 17.5, 4, 1.6], [9, 25, 5, 1.4])
  .scatter('decor', GRASS, 0.1, ['redFlowers', 'yellowFlowers', 'bush', 'mushrooms', 'stump']);

function fourKingdoms(): MapBuilder {
  const [width, height] = [45, 33];
  const map = new MapBuilder(
    {
      id: 'terrain-02',
      name: 'Four Kingdoms',
      notes: 'A map for four players, made so that each has about the same way to go. You walk for the first one.',
      width,
      height,
      seed: 8,
    },
    WATER,
  );
  const kingdoms = ['Northwest', 'Northeast', 'Southwest', 'Southeast'].map((name, index) => ({
    name,
    /** Mirrors a cell of the first kingdom or, with a size of 0, a vertex. */
    at: (x: number, y: number, size = 1): [number, number] => [
      index & 1 ? width - size - x : x,
      index & 2 ? height - size - y : y,
    ],
  }));
  for (const { at } of kingdoms)
    map.paint(EARTH, [...at(9, 7, 0), 7.8, 5.8], [...at(15, 6, 0), 5.4, 4.4], [...at(7, 11, 0), 4.6, 4]);
  map.paint(EARTH, [22.5, 16.5, 8.6, 4.6]).paint(GRASS, [22.5, 16.5, 6.4, 2.8]);
  for (const { name, at } of kingdoms) {
    map
      .paint(GRASS, [...at(9, 7, 0), 6, 4.2], [...at(14.5, 6, 0), 4, 2.8], [...at(7, 10.5, 0), 3, 2.8])
      .paint(ROCK, [...at(16.5, 4, 0), 2, 1.4])
      .band(WATER, 0.8, at(13, 14.5, 0), at(16, 11.5, 0), at(22, 10.5, 0))
      .line('roads', at(7, 7), at(12, 7), at(12, 8), at(17, 8), at(17, 16), at(21, 16))
      .put('bridges', 'bridgeDown', at(17, 10), at(17, 11), at(17, 12))
      .put('obstacles', 'house', at(7, 4, 2))
      .put('obstacles', 'palm', at(2, 8), at(10, 12), at(11, 2))
      .put('decor', 'crops', at(10, 5), at(11, 5))
      .put('decor', 'boat', at(3, 14))
      .mark('start', name, at(6, 7))
      .mark('resource', `${name} mine`, at(7, 12), gold(100));
  }
  return map
    .mark('goal', 'Throne', [22, 16])
    .put('obstacles', 'autumnTree', [20, 14], [24, 14], [20, 18], [24, 18])
    .scatter('decor', GRASS, 0.24, ['tree', 'pine', 'pines', 'bush', 'redFlowers', 'yellowFlowers']);
}

export const levels: Level[] = [cove, fourKingdoms(), village, keep].map((map) => map.finish());
