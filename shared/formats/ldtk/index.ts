import { mapFormat } from '../../map/format.ts';
import { msg } from '../../messages.ts';
import type { Importer } from '../../puzzles/file-format.ts';
import { readMaps } from './maps.ts';
import { readMasks } from './masks.ts';

export const ldtkImporter: Importer = {
  label: msg('LDtk project'),
  rank: 50,
  extensions: ['ldtk'],
  kind: 'optional',
  usualKind: mapFormat.name,
  // For compatibility, a caller that names no kind gets masks.
  read: (source) => (source.kind === mapFormat.name ? undefined : readMasks(source)) ?? readMaps(source),
};
