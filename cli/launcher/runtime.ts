import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { InputError, messageOf } from '../../shared/errors.ts';
import { condaFolder, condaVersion, installCondaRuntime } from './conda-runtime.ts';
import { hasProgram, requireSystemPackages } from './system-packages.ts';

/** An Electron that runs on this machine. */
export interface Runtime {
  folder: string;
  executable: string;
  /** The switches that it needs here. */
  flags: string[];
}

const libraries = ['libgtk-3-0', 'libnss3', 'libgbm1', 'libasound2'];

const executableNames: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
};

function runtimeIn(folder: string, ...flags: string[]): Runtime | undefined {
  const executable = join(folder, executableNames[process.platform] ?? 'electron');
  if (!existsSync(executable)) return undefined;
  // Chromium refuses to start its sandbox as root.
  return { folder, executable, flags: process.getuid?.() === 0 ? [...flags, '--no-sandbox'] : flags };
}

function officialPackage(): string {
  return dirname(createRequire(import.meta.url).resolve('electron/package.json'));
}

const official = (): Runtime | undefined => runtimeIn(join(officialPackage(), 'dist'));
const conda = (): Runtime | undefined => runtimeIn(condaFolder, '--disable-gpu');

function install(): Runtime {
  console.error('Downloading Electron…');
  const download = spawnSync(process.execPath, [join(officialPackage(), 'install.js')], { encoding: 'utf8' });
  const failures = [`The official download failed: ${download.stderr.trim().split('\n')[0]}`];

  if (!official() && process.platform === 'linux' && process.arch === 'x64' && hasProgram('micromamba')) {
    console.error(`${failures[0]}\nUsing Electron ${condaVersion} from conda-forge instead…`);
    try {
      installCondaRuntime();
    } catch (error) {
      failures.push(`The conda-forge build failed: ${messageOf(error)}`);
    }
  }

  const runtime = official() ?? conda();
  if (runtime) return runtime;
  const advice = 'Set ELECTRON_OVERRIDE_DIST_PATH to an unpacked Electron, or on Linux x64 put micromamba on the PATH.';
  throw new InputError(['Electron could not be installed.', ...failures, advice].join('\n'));
}

/** Finds Electron, installing it and its libraries first if need be. */
export function requireRuntime(): Runtime {
  requireSystemPackages(libraries);
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (!override) return official() ?? conda() ?? install();

  const runtime = runtimeIn(override);
  if (!runtime) throw new InputError(`there is no Electron in ${override}`, ['ELECTRON_OVERRIDE_DIST_PATH']);
  return runtime;
}

export function versionOf(runtime: Runtime): string {
  return readFileSync(join(runtime.folder, 'version'), 'utf8').trim().replace(/^v/, '');
}
