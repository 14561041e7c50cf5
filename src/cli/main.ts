#!/usr/bin/env node
import { Command } from 'commander';
import { version } from '../../package.json';
import { InputError } from '../core/input-error';

type Module = { register(program: Command): void };

// One file per command, named after it. Only the one that runs is loaded.
const commands = import.meta.glob<Module>(['./commands/*.ts', '!**/*.test.ts']);
const chosen = commands[`./commands/${process.argv[2]}.ts`];

const program = new Command('oversight-lab')
  .description('Run studies of how people supervise AI agents.')
  .version(version)
  .enablePositionalOptions()
  .showHelpAfterError('Add --help for the options.');
for (const load of chosen ? [chosen] : Object.values(commands)) (await load()).register(program);

// A reader such as `head` may close the pipe before we finish.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  const isSystemError = error instanceof Error && 'syscall' in error;
  if (!(error instanceof InputError || isSystemError)) throw error;
  console.error(`oversight-lab: ${error.message}`);
  process.exitCode = 1;
}
