import { dirname, parse, resolve } from 'node:path';
import type { Command } from 'commander';
import { requirePolicy } from '../../core/policy/load';
import { STUDY_LIMITS } from '../../core/study/limits';
import { openDecisionLog } from '../../proxy/decision-log';
import { runProxy } from '../../proxy/run';
import tokens from '../../ui/tokens.css?raw';
import { readText } from '../read-text';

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
      const policy = requirePolicy(readText(options.policy, STUDY_LIMITS.fileBytes), options.policy);
      // A client starts the proxy in a folder of its own choosing.
      const besidePolicy = (path: string) => resolve(dirname(options.policy), path);
      const logPath =
        options.log ?? besidePolicy(policy.log.file ?? `${parse(options.policy).name}.decisions.jsonl`);
      const log = openDecisionLog(logPath, options.logArguments ?? policy.log.arguments);
      policy.approval.address_file &&= besidePolicy(policy.approval.address_file);
      process.exit(await runProxy({ policy, log, command, tokens }));
    });
}
