import { CommanderError } from 'commander';
import { config } from 'zod';
import { InputError } from '../shared/errors.ts';
import { msg } from '../shared/messages.ts';
import { activateRequestedLanguage } from './language.ts';
import { EXIT_FAILURE, printError } from './output.ts';
import { createProgram } from './program.ts';

// Compiling each schema costs more than it saves in one run.
config({ jitless: true });

// A reader that has seen enough, such as `head`, closes the pipe. That is not an error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  printError(new InputError(error.message, [msg('standard output')]));
  process.exit(EXIT_FAILURE);
});

activateRequestedLanguage();
createProgram()
  .parseAsync()
  .catch((error: unknown) => {
    // Commander has already printed its message, or the help that was asked for.
    if (!(error instanceof CommanderError)) printError(error);
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : EXIT_FAILURE;
  });
