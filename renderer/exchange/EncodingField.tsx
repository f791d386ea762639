import { useCallback, useState, type ReactNode } from 'react';
import { InputError } from '../../shared/errors.ts';
import { currentLanguage, msg, t, translate, type Message } from '../../shared/messages.ts';
import { needsEncoding } from '../../shared/text.ts';
import { SelectField } from '../ui/fields.tsx';
import { Note } from '../ui/layout.tsx';
import { encodings } from './encodings.ts';

/** What most files that are not UTF-8 are in, for the users of a language. */
const usualEncodings: Partial<Record<string, string>> = { 'zh-CN': 'gb18030' };

export interface EncodingChoice {
  encoding: string;
  setBy: 'default' | 'offer' | 'user';
  choose: (encoding: string) => void;
  /** Call it when a file is not in the encoding. If nobody has chosen one, the language's usual one is offered. */
  offerAnother: () => void;
}

export function useEncoding(): EncodingChoice {
  const [state, setState] = useState<Pick<EncodingChoice, 'encoding' | 'setBy'>>({
    encoding: 'utf-8',
    setBy: 'default',
  });
  const offerAnother = useCallback(() => {
    const usual = usualEncodings[currentLanguage()];
    if (usual) setState((now) => (now.setBy === 'default' ? { encoding: usual, setBy: 'offer' } : now));
  }, []);
  return { ...state, choose: (encoding) => setState({ encoding, setBy: 'user' }), offerAnother };
}

export function describeMisencoded(file: string): Message {
  return msg('“{file}” is not in this encoding. Choose the one that it was saved in.', { file });
}

/** The core's own error tells how to get to a dialog, which the designer is in already. */
export async function readEncoded<Value>(
  reading: Promise<Value>,
  file: string,
  offerAnother: () => void,
): Promise<Value> {
  try {
    return await reading;
  } catch (error) {
    if (!needsEncoding(error)) throw error;
    offerAnother();
    throw new InputError(describeMisencoded(file));
  }
}

export function EncodingField({ choice, stacked }: { choice: EncodingChoice; stacked?: boolean }): ReactNode {
  return (
    <>
      <SelectField
        stacked={stacked}
        label={t('Encoding')}
        hint={t('How the file stores its letters. Change it if the file is refused, or its names look wrong.')}
        value={choice.encoding}
        onChange={choice.choose}
        options={Object.entries(encodings).map(([value, label]) => ({ value, label: translate(label) }))}
      />
      {choice.setBy === 'offer' && (
        <Note tone="warning">{t('The text is not UTF-8. Check that it reads well in this encoding.')}</Note>
      )}
    </>
  );
}
