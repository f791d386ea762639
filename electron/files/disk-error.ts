import { InputError } from '../../shared/errors.ts';

const reasons: Partial<Record<string, string>> = {
  ENOENT: 'the file or its folder does not exist',
  ENOTDIR: 'the file or its folder does not exist',
  EISDIR: 'it is a folder, not a file',
  EEXIST: 'a file is in the way of its folder',
  EACCES: 'permission was denied',
  EPERM: 'it is read-only or locked by another program',
  EBUSY: 'it is locked by another program',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the disk does not take a file this large',
  ENAMETOOLONG: 'the name is too long',
};

/** Puts a failed system call in the user's words. Any other error is returned as it is. */
export function diskError(path: string, error: unknown): unknown {
  if (!(error instanceof Error && 'syscall' in error && 'code' in error)) return error;
  return new InputError(reasons[String(error.code)] ?? error.message, [path]);
}
