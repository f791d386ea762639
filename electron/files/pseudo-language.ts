import { compileMessage, type CompiledMessage } from '@lingui/message-utils/compileMessage';

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'áƀçďéƒğĥíĵķĺḿñóṕɋŕšţúṽŵẋýžÁƁÇĎÉƑĞĤÍĴĶĹḾÑÓṔɊŔŠŢÚṼŴẊÝŽ';

/** No plain letter is left, and each word's first vowel is doubled, which makes text about a fifth longer. */
export function pseudoTranslation(text: string): CompiledMessage {
  return accentAll(compileMessage(text));
}

/** Placeholders keep their names, but the branches of a plural or a select are text too. */
function accentAll(tokens: CompiledMessage): CompiledMessage {
  return tokens.map((token) => {
    if (typeof token === 'string') return accent(token);
    const [name, type, branches] = token;
    if (!branches || typeof branches !== 'object') return token;
    const accented = Object.entries(branches as Record<string, unknown>).map(([key, branch]) => [
      key,
      Array.isArray(branch) ? accentAll(branch as CompiledMessage) : branch,
    ]);
    return [name, type, Object.fromEntries(accented)];
  }) as CompiledMessage;
}

function accent(text: string): string {
  return text
    .replace(/[a-z]+/gi, (word) => word.replace(/[aeiou]/i, '$&$&'))
    .replace(/[a-z]/gi, (letter) => ACCENTED[PLAIN.indexOf(letter)]);
}
