import type { Command } from 'commander';
import { openDecisionLog } from '../../proxy/decision-log';
import { runProxy } from '../../proxy/run';
import tokens from '../../ui/tokens.css?raw';
import { readPolicy } from '../policy-file';

interface Options {
  policy: string;
  log?: string;
  logArguments?: boolean;
}

export function register(program: Command) {
  program
    .command('proxy')
    .description('guard a stdio MCP server with allow, ask and never rules')
    .usage('--policy FILE [options] -- COMMAND...')
    .argument('<command...>', 'the server’s command and its arguments')
    .requiredOption('--policy <file>', 'the policy file')
    .option('--log <file>', 'the decision log (default: NAME.decisions.jsonl beside the policy file)')
    .option('--log-arguments', 'also log the values of arguments')
    .passThroughOptions()
    .action(async (command: string[], options: Options) => {
      const policy = readPolicy(options.policy);
      const log = openDecisionLog(
        options.log ?? policy.log.file,
        options.logArguments ?? policy.log.arguments,
      );
      process.exit(await runProxy({ policy, log, command, tokens }));
    });
}
