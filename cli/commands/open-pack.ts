import { isGrid, loadPack } from '../../electron/files/exchange/import.ts';
import { InputError } from '../../shared/errors.ts';
import { msg } from '../../shared/messages.ts';
import type { Pack } from '../../shared/pack/model.ts';
import { printWarnings } from '../output.ts';

/** The pack that a command works on, which must have the levels that `--level` names, if any. */
export function openPack(path: string, levelIds?: readonly string[]): Pack {
  if (isGrid(path)) {
    const reason = msg(
      'this file does not say what kind of level it holds; make a pack of it with `tilewright import --kind`',
    );
    throw new InputError(reason, [path]);
  }
  const { pack, notes } = loadPack(path);
  printWarnings(notes);
  const unknown = levelIds?.find((id) => !pack.levels.some((level) => level.id === id));
  if (unknown !== undefined) throw new InputError(msg('there is no level with the id "{id}"', { id: unknown }), [path]);
  return pack;
}
