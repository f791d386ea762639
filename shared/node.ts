// The library as Node imports it: scripted games work at once.
import { enableScripts } from './index.ts';

export * from './index.ts';

await enableScripts();
