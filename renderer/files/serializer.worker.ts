import { expose, transfer } from 'comlink';
import { createPackWriter, type WriteChanges } from './level-texts.ts';

const write = createPackWriter();

expose((...changes: Parameters<WriteChanges>) => {
  const bytes = write(...changes);
  return transfer(bytes, [bytes.buffer]);
});
