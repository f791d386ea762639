import { isGrid, loadPack } from '../../electron/files/exchange/import.ts';
import { InputError } from '../../shared/errors.ts';
import { msg, type Localizable } from '../../shared/messages.ts';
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
  if (unknown !== undefined) throw new InputError(describeUnknown(unknown, pack), [path]);
  return pack;
}

function describeUnknown(id: string, { levels }: Pack): Localizable {
  const ids = levels.filter(({ name }) => name === id).map((level) => level.id);
  return ids.length > 0
    ? msg('"{name}" is the name of a level; give its id instead: {ids}', { name: id, ids })
    : msg('there is no level with the id "{id}"; `tilewright table` lists the ids', { id });
}
