#!/usr/bin/env node
// The installed command. The build copies it beside the bundle of main.ts.
import('./main.js');
