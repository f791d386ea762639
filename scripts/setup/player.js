// The HTML export fills in the built player pages, which a fresh clone does not have.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const pages = ['out/player/index.html', 'out/player-with-scripts/index.html'];
if (!pages.every((page) => existsSync(page))) execSync('npm run --silent build:player', { stdio: 'inherit' });
