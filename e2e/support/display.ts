import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Socket } from 'node:net';
import { editorEnvironment, hasDisplay } from '../../cli/launcher/launch.ts';
import { requireSystemPackages } from '../../cli/launcher/system-packages.ts';

let virtualDisplay: Promise<string> | undefined;

async function startXvfb(): Promise<string> {
  requireSystemPackages(['xvfb']);
  // It picks a free display and writes the number to its standard output.
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '3840x2400x24', '-nolisten', 'tcp', '-noreset'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  process.once('exit', () => server.kill());
  const [number] = await once(server.stdout, 'data');
  server.unref();
  (server.stdout as Socket).unref();
  return `:${String(number).trim()}`;
}

/** The environment for a program with windows. Where there is no display, one lasts as long as this process. */
export async function windowEnvironment(): Promise<Record<string, string>> {
  const environment = editorEnvironment() as Record<string, string>;
  return hasDisplay() ? environment : { ...environment, DISPLAY: await (virtualDisplay ??= startXvfb()) };
}
