import { chmodSync, existsSync } from 'node:fs';
import { delimiter } from 'node:path';
import { describe, expect, it } from 'vitest';
import { english } from '../../shared/messages.ts';
import { useCommand } from '../testing/command.ts';
import { sandboxAdvice } from './sandbox.ts';

const { run, write, path } = useCommand();

function writeProgram(name, script) {
  write(name, `#!/bin/sh\n${script}\n`);
  chmodSync(path(name), 0o755);
}

describe.runIf(process.platform === 'linux')('on Linux', () => {
  it('prints the command that installs missing libraries, and never runs it', () => {
    writeProgram('bin/dpkg-query', 'exit 1');
    writeProgram('bin/apt-cache', 'exit 1');
    writeProgram('bin/apt-get', `touch '${path('ran')}'`);
    const { status, stderr } = run('', [], { DISPLAY: ':9', PATH: path('bin') + delimiter + process.env.PATH });
    expect(status).toBe(2);
    expect(stderr).toMatch(/Install them with:\n {2}(sudo )?apt-get install libgtk-3-0 libnss3/);
    expect(existsSync(path('ran'))).toBe(false);
  });

  it("says what to do where AppArmor stands in the sandbox's way, and only there", () => {
    const advice = (flags = []) =>
      sandboxAdvice({ folder: path("Ann's"), flags }, path('restriction'))
        .map(english)
        .join('\n');
    write("Ann's/chrome-sandbox", '');
    expect(advice()).toBe('');
    write('restriction', '0\n');
    expect(advice()).toBe('');
    write('restriction', '1\n');
    expect(advice()).toContain(`sudo chmod 4755 '${path('Ann')}'\\''s/chrome-sandbox'`);
    expect(advice(['--no-sandbox'])).toBe('');
  });
});
