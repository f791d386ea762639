import { spawnSync } from 'node:child_process';
import { closeSync, mkdirSync, mkdtempSync, openSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { installWindowsNode } from '../../scripts/setup/windows-node.ts';

/** A new Windows, with the share `\\nas\art` and the drive `E:`. This machine's files are on `Z:`. */
export class Wine {
  private readonly node = installWindowsNode();
  private readonly folder = mkdtempSync(join(tmpdir(), 'tilewright-wine-'));
  /** Where `\\nas\art` and `E:\` are on this machine. */
  readonly share = join(this.folder, 'prefix/dosdevices/unc/nas/art');
  readonly drive = join(this.folder, 'drive');

  constructor() {
    // Node refuses to start on Windows 7, which Wine reports by default.
    const { status, stderr } = this.execute('wine', ['winecfg', '-v', 'win10']);
    if (status !== 0) throw new Error(`Wine did not start: ${stderr}`);
    for (const folder of [this.share, this.drive]) mkdirSync(folder, { recursive: true });
    symlinkSync(this.drive, join(this.folder, 'prefix/dosdevices/e:'));
  }

  /** Runs a script of this machine on Node for Windows, with `E:\` as the current folder. */
  run(script: string, ...args: string[]) {
    return this.execute('wine', [this.node, `Z:${script.replaceAll('/', '\\')}`, ...args], this.drive);
  }

  remove(): void {
    this.execute('wineserver', ['--wait']);
    rmSync(this.folder, { recursive: true });
  }

  private execute(program: string, args: string[], cwd = this.folder) {
    // Under Wine, Node can write to a file but not to a pipe.
    const paths = ['stdout', 'stderr'].map((name) => join(this.folder, name));
    const files = paths.map((path) => openSync(path, 'w'));
    const env = {
      ...process.env,
      WINEPREFIX: join(this.folder, 'prefix'),
      WINEDEBUG: '-all',
      // No offer to download Mono and Gecko, and no menu entries on this machine.
      WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
      LC_ALL: 'C.UTF-8',
      DISPLAY: '',
    };
    const { status } = spawnSync(program, args, { cwd, env, stdio: ['ignore', ...files], timeout: 150_000 });
    files.forEach((file) => closeSync(file));
    const [stdout, stderr] = paths.map((path) => readFileSync(path, 'utf8'));
    return { status, stdout, stderr };
  }
}
