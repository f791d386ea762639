import { noiseImage } from './tiled-files.ts';

const rule = (uid, pattern, tiles, fields = {}) => ({
  ...{ uid, size: Math.sqrt(pattern.length), pattern, tileRectsIds: tiles, breakOnMatch: true, outOfBoundsValue: 0 },
  ...fields,
});

/** The sheet has four tiles of 16 pixels to a row. */
const stored = (id, x, y, fields = {}) => ({ px: [x, y], src: [(id % 4) * 16, (id >> 2) * 16], f: 0, a: 1, ...fields });

const layer = (__identifier, __type, layerDefUid, fields = {}) => ({
  ...{ __identifier, __type, layerDefUid, __cWid: 6, __cHei: 2, __gridSize: 16, seed: 5 },
  ...fields,
});

const field = (__identifier, __type, __value, defUid) => ({ __identifier, __type, __value, defUid });

const defs = {
  tilesets: [
    {
      ...{ uid: 1, identifier: 'Cave', relPath: 'art/cave.png', pxWid: 64, __cWid: 4, tileGridSize: 16 },
      enumTags: [{ enumValueId: 'Gem', tileIds: [5] }],
      customData: [{ tileId: 5, data: 'shiny' }],
    },
    { uid: 2, identifier: 'Internal_Icons', relPath: null, pxWid: 512, tileGridSize: 16 },
  ],
  enums: [{ uid: 3, identifier: 'Loot', values: [{ id: 'Gem' }, { id: 'Key' }] }],
  entities: [
    {
      ...{ uid: 4, identifier: 'Chest', width: 16, height: 32, color: '#FFAA00', tags: ['prop'] },
      tileRect: { tilesetUid: 1, x: 48, y: 32, w: 16, h: 32 },
      fieldDefs: [
        { uid: 5, identifier: 'holds', __type: 'Array<LocalEnum.Loot>' },
        { uid: 6, identifier: 'coins', __type: 'Int', defaultOverride: { params: [3] } },
        { uid: 7, identifier: 'opens', __type: 'EntityRef' },
      ],
    },
    {
      uid: 8,
      identifier: 'Door',
      width: 16,
      height: 16,
      color: '#00AAFF',
      renderMode: 'Ellipse',
      tileRect: { tilesetUid: 2, x: 0, y: 0, w: 16, h: 16 },
    },
  ],
  layers: [
    {
      ...{ uid: 10, identifier: 'Walls', tilesetDefUid: 1, biomeFieldUid: 30 },
      intGridValues: [
        { value: 1, identifier: 'stone', color: '#777777', groupUid: 1 },
        { value: 4, identifier: null, color: '#AA5533', groupUid: 1 },
      ],
      intGridValuesGroups: [{ uid: 1, identifier: 'solid' }],
      autoRuleGroups: [
        { uid: 11, name: 'Snow', requiredBiomeValues: ['Key'], rules: [rule(12, [1], [[15]])] },
        {
          uid: 13,
          name: 'Walls',
          rules: [
            rule(14, [0, 0, 0, -1000001, 2000, 0, 0, 0, 0], [[1]], {
              flipX: true,
              breakOnMatch: false,
              alpha: 0.5,
              tileXOffset: -2,
            }),
            rule(15, [2000], [[0]]),
          ],
        },
      ],
    },
    {
      ...{
        uid: 20,
        identifier: 'Shade',
        tilesetDefUid: 1,
        autoSourceLayerDefUid: 10,
        autoTilesKilledByOtherLayerUid: 23,
      },
      autoRuleGroups: [
        { uid: 21, name: 'Shade', isOptional: true, rules: [rule(22, [0, 4, 0, 0, 0, 0, 0, 0, 0], [[8]])] },
      ],
    },
    { uid: 23, identifier: 'Decor', tilesetDefUid: 1 },
  ],
};

/** Its stored tiles are those that its rules give. */
const hall = {
  ...{ identifier: 'Hall', iid: 'hall', pxWid: 96, pxHei: 32, worldX: -96, worldY: 16, __bgColor: '#102030' },
  fieldInstances: [field('biome', 'LocalEnum.Loot', 'Gem', 30)],
  layerInstances: [
    layer('Things', 'Entities', 24, {
      entityInstances: [
        {
          ...{ __identifier: 'Chest', iid: 'chest', __pivot: [0.5, 1], px: [72, 32], width: 16, height: 32 },
          fieldInstances: [
            field('holds', 'Array<LocalEnum.Loot>', ['Key']),
            field('coins', 'Int', 3),
            field('opens', 'EntityRef', { entityIid: 'door', levelIid: 'yard' }),
          ],
        },
      ],
    }),
    layer('Decor', 'Tiles', 23, {
      __tilesetDefUid: 1,
      gridTiles: [stored(5, 16, 16), stored(6, 16, 16, { f: 2 }), stored(7, 80, 0)],
    }),
    layer('Walls', 'IntGrid', 10, {
      __tilesetDefUid: 1,
      intGridCsv: [1, 4, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0],
      autoLayerTiles: [
        ...[0, 1, 2].map((cell) => stored(0, cell * 16, 0, { d: [15, cell] })),
        stored(1, -2, 0, { a: 0.5, d: [14, 0] }),
        stored(1, 34, 0, { a: 0.5, f: 1, d: [14, 2] }),
      ],
    }),
    layer('Shade', 'AutoLayer', 20, {
      __tilesetDefUid: 1,
      optionalRules: [21],
      autoLayerTiles: [stored(8, 32, 16, { d: [22, 8] })],
    }),
  ],
};

const yard = {
  ...{ identifier: 'Yard', iid: 'yard', pxWid: 96, pxHei: 32, worldX: 0, worldY: 0, worldDepth: 1 },
  fieldInstances: [field('biome', 'LocalEnum.Loot', 'Key', 30)],
  layerInstances: [
    layer('Things', 'Entities', 24, { entityInstances: [{ __identifier: 'Door', iid: 'door', px: [16, 0] }] }),
    layer('Walls', 'IntGrid', 10, {
      __tilesetDefUid: 1,
      intGridCsv: [0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
      autoLayerTiles: [stored(15, 16, 0, { d: [12, 1] })],
    }),
  ],
};

/** A copy that a test may change. */
export const ldtkProject = () => structuredClone({ iid: 'game', worldLayout: 'Free', defs, levels: [hall, yard] });

export const ldtkArt = () => ({ 'art/cave.png': noiseImage(64, 64) });
