import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const styles = ['merge', 'diff3', 'zdiff3'];

/** A real repository in `folder`, isolated from the user's git settings. */
export function repositoryIn(folder) {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_'));
  const env = { ...Object.fromEntries(inherited), GIT_CONFIG_NOSYSTEM: '1', GIT_CONFIG_GLOBAL: join(folder, '.none') };
  const identity = ['-c', 'user.name=Designer', '-c', 'user.email=designer@example.com'];
  const git = (...words) => spawnSync('git', [...identity, ...words], { cwd: folder, env, encoding: 'utf8' });
  const must = (...words) => {
    const { status, stderr, error } = git(...words);
    if (status !== 0) throw error ?? new Error(`git ${words.join(' ')}: ${stderr}`);
  };
  const path = join(folder, 'game.tilepack');
  const commit = (text) => {
    if (text !== undefined) writeFileSync(path, text);
    must('add', '--all');
    must('commit', '--quiet', '--allow-empty', '--message', 'Edit');
  };
  must('init', '--quiet', '--template=', '--initial-branch=ours');
  return {
    git,
    path,
    /** Commits each text, and leaves the branch `ours` checked out. Without a base, both branches add the file. */
    branch({ base, ours, theirs }) {
      commit(base);
      must('checkout', '--quiet', '-b', 'theirs');
      commit(theirs);
      must('checkout', '--quiet', 'ours');
      commit(ours);
    },
    merge(style = 'merge') {
      const { status, stdout } = git('-c', `merge.conflictStyle=${style}`, 'merge', '--no-edit', 'theirs');
      return { isClean: status === 0, stdout, text: readFileSync(path, 'utf8') };
    },
  };
}

/** What git makes of three texts without a driver, in each conflict style. */
export function mergedByGit(texts, attributes = '') {
  const folder = mkdtempSync(join(tmpdir(), 'tilewright-'));
  try {
    const repository = repositoryIn(folder);
    writeFileSync(join(folder, '.gitattributes'), attributes);
    repository.branch(texts);
    let previous;
    return styles.map((style) => {
      if (previous && !previous.isClean) repository.git('merge', '--abort');
      previous = previous?.isClean ? previous : repository.merge(style);
      return { ...previous, style };
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
