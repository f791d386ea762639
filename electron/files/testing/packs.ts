import { createLevel } from '../../../shared/pack/level.ts';
import { createPack } from '../../../shared/pack/model.ts';
import { writePack } from '../../../shared/puzzles/pack-file.ts';
import { kindNamed } from '../../../shared/puzzles/registry.ts';

/** The file of a pack with this name. */
export function packBytes(name: string, levels = 1): Buffer {
  const level = (index: number) =>
    createLevel(kindNamed('mines'), { id: `${index + 1}`, name: `${name} ${index + 1}` });
  return Buffer.from(
    writePack(
      createPack(
        name,
        Array.from({ length: levels }, (_, index) => level(index)),
      ),
    ),
  );
}
