// The layers of docs/architecture.md. In each list a folder imports only from those before it, so none form a cycle.
// Folders in one inner list stand side by side, and do not import each other.
const layers = {
  '': ['shared', 'ipc', ['renderer', 'electron'], 'cli', 'scripts', 'e2e', 'bench'],
  'shared/': ['grid', 'draw', 'autotile', 'pack', 'sandbox', 'map', 'puzzles', 'planning', 'formats', 'library'],
  'shared/puzzles/': ['board', ['link', 'match3', 'mines', 'scripted', 'terrain', 'xiangqi']],
  'renderer/': [
    'state',
    ['workers', 'art'],
    'ui',
    'commands',
    'camera',
    'session',
    'tools',
    'canvas',
    'play',
    'merge',
    'files',
    'scripts',
    'exchange',
    'tilesets',
    'palette',
    'analysis',
    'problems',
    'levels',
    'results',
    'targets',
    'generate',
    'table',
    'inspector',
    'puzzles',
    ['app', 'player'],
  ],
  'renderer/puzzles/': [['link', 'match3', 'mines', 'scripted', 'terrain', 'xiangqi']],
};

const anyOf = (names) => `(${names.join('|')})`;

const layerRules = Object.entries(layers).flatMap(([parent, order]) =>
  order.flatMap((layer, index) =>
    [layer].flat().map((folder) => ({
      name: `layer:${parent}${folder}`,
      from: { path: `^${parent}${folder}/` },
      to: { path: `^${parent}${anyOf(order.slice(index).flat())}/`, pathNot: `^${parent}${folder}/` },
    })),
  ),
);

/** A new folder must be given its place. */
const unlistedFolders = ['shared/', 'renderer/'].map((parent) => ({
  name: `unlisted-folder:${parent}`,
  from: {},
  to: { path: `^${parent}[^/]+/`, pathNot: `^${parent}${anyOf(layers[parent].flat())}/` },
}));

const rules = [
  ...layerRules,
  ...unlistedFolders,
  { name: 'no-cycle', from: {}, to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } } },
  {
    name: 'helpers-know-no-layer',
    from: { path: '^shared/(?!(index|node)\\.ts)[^/]+$' },
    to: { path: '^shared/(?!grid/)[^/]+/' },
  },
  {
    name: 'library-stands-alone',
    from: { path: '^(renderer|electron|cli|ipc)/' },
    to: { path: '^shared/(library/|index)' },
  },
  {
    name: 'formats-know-no-kind',
    from: { path: '^shared/formats/' },
    to: { path: '^shared/puzzles/(link|match3|mines|terrain|xiangqi)/' },
  },
  {
    name: 'files-are-plain-node',
    from: { path: '^(cli|electron/files)/' },
    to: { path: '^(renderer|electron)/', pathNot: '^electron/files/' },
  },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    includeOnly: '^(shared|ipc|renderer|electron|cli|e2e|bench|scripts)/',
    exclude: ['\\.test\\.ts$', '/testing/'],
    // Imports of types count too.
    tsPreCompilationDeps: true,
  },
};
