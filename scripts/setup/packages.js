// Runs before anything is installed, so it is plain JavaScript with no dependencies.
import { execSync } from 'node:child_process';
import { existsSync, lstatSync, readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

const { packages } = readJson('package-lock.json');
const wanted = Object.keys({ ...packages[''].dependencies, ...packages[''].devDependencies });

function isCurrent(name) {
  const folder = `node_modules/${name}`;
  return (
    existsSync(`${folder}/package.json`) && readJson(`${folder}/package.json`).version === packages[folder].version
  );
}

// A linked folder belongs to another checkout, which an install would empty.
const isLinked = lstatSync('node_modules', { throwIfNoEntry: false })?.isSymbolicLink();

if (!isLinked && !wanted.every(isCurrent)) {
  console.error('Installing packages…');
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error', { stdio: 'inherit' });
}
