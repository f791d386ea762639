// The HTML export fills in the built player page, which a fresh clone does not have.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

if (!existsSync('out/player/index.html')) execSync('npm run --silent build:player', { stdio: 'inherit' });
