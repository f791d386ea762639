import { delimiter } from 'node:path';

/** Debian installs games outside root's PATH. */
export const gamesEnvironment: NodeJS.ProcessEnv = {
  ...process.env,
  PATH: `${process.env.PATH}${delimiter}/usr/games`,
};
