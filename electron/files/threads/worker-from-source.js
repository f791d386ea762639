// A thread does not inherit its parent's TypeScript loader.
import { register } from 'tsx/esm/api';

register();

export default (await import('./worker.ts')).default;
