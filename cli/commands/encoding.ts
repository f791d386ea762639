import { InputError } from '../../shared/errors.ts';
import { msg } from '../../shared/messages.ts';
import { needsEncoding } from '../../shared/text.ts';

/** For a command with its own `--encoding`. The core's error would send the user to `tilewright import`. */
export function withEncodingAdvice<Value>(encoding: string | undefined, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (!needsEncoding(error)) throw error;
    const values = { encoding: (encoding ?? 'utf-8').toUpperCase() };
    throw new InputError(msg('the text is not {encoding}; name its encoding, as in --encoding gbk', values));
  }
}
