import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { describeError, InputError } from '../../shared/errors.ts';
import { msg } from '../../shared/messages.ts';
import { printStatus } from '../output.ts';
import { SetupError } from '../setup-error.ts';
import { condaFolder, condaVersion, installCondaRuntime } from './conda-runtime.ts';
import { hasProgram, requireSystemPackages } from './system-packages.ts';

/** An Electron that runs on this machine. */
export interface Runtime {
  folder: string;
  executable: string;
  /** The switches that it needs here. */
  flags: string[];
}

export const electronLibraries = ['libgtk-3-0', 'libnss3', 'libgbm1', 'libasound2'];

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
  // Electron's installer needs this feature. The Node range in package.json requires it too.
  if (!process.features.require_module) {
    throw new SetupError(msg('Electron cannot be installed with Node {version}.', { version: process.versions.node }), [
      msg('Use Node 20.19 or a later 20, or Node 22.12 or later.'),
    ]);
  }
  printStatus([msg('Downloading Electron…')]);
  const download = spawnSync(process.execPath, [join(officialPackage(), 'install.js')], { encoding: 'utf8' });
  const failures = [msg('The official download failed: {reason}', { reason: download.stderr.trim().split('\n')[0] })];

  if (!official() && process.platform === 'linux' && process.arch === 'x64' && hasProgram('micromamba')) {
    printStatus([...failures, msg('Using Electron {version} from conda-forge instead…', { version: condaVersion })]);
    try {
      installCondaRuntime();
    } catch (error) {
      failures.push(msg('The conda-forge build failed: {reason}', { reason: describeError(error) }));
    }
  }

  const runtime = official() ?? conda();
  if (runtime) return runtime;
  const advice = msg(
    'Set ELECTRON_OVERRIDE_DIST_PATH to an unpacked Electron, or on Linux x64 put micromamba on the PATH.',
  );
  throw new SetupError(msg('Electron could not be installed.'), [...failures, advice]);
}

/** Finds Electron, and downloads it first if need be. */
export function requireRuntime(): Runtime {
  requireSystemPackages(electronLibraries);
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (!override) return official() ?? conda() ?? install();

  const runtime = runtimeIn(override);
  if (!runtime)
    throw new InputError(msg('there is no Electron in {folder}', { folder: override }), [
      'ELECTRON_OVERRIDE_DIST_PATH',
    ]);
  return runtime;
}

export function isOfficial(runtime: Runtime): boolean {
  return runtime.folder === official()?.folder;
}

export function versionOf(runtime: Runtime): string {
  return readFileSync(join(runtime.folder, 'version'), 'utf8').trim().replace(/^v/, '');
}
