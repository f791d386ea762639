import { InputError } from '../../shared/errors.ts';
import { msg, type Message } from '../../shared/messages.ts';

const reasons: Partial<Record<string, Message>> = {
  ENOENT: msg('the file or its folder does not exist'),
  ENOTDIR: msg('the file or its folder does not exist'),
  EISDIR: msg('it is a folder, not a file'),
  EEXIST: msg('a file is in the way of its folder'),
  EACCES: msg('permission was denied'),
  EPERM: msg('it is read-only or locked by another program'),
  EBUSY: msg('it is locked by another program'),
  EROFS: msg('the disk is read-only'),
  ENOSPC: msg('the disk is full'),
  EDQUOT: msg('the disk quota is used up'),
  EFBIG: msg('the disk does not take a file this large'),
  ENAMETOOLONG: msg('the name is too long'),
};

/** Puts a failed system call in the user's words. Any other error is returned as it is. */
export function diskError(path: string, error: unknown): unknown {
  if (!(error instanceof Error && 'syscall' in error && 'code' in error)) return error;
  return new InputError(reasons[String(error.code)] ?? error.message, [path]);
}
