#!/usr/bin/env node
import { join } from 'node:path';
import { runBundle } from './code-cache.ts';

// The installed command. It only starts the bundle of main.ts that the build puts beside it.
runBundle(join(import.meta.dirname, 'main.cjs'));
