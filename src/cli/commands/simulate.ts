import { type Command, InvalidArgumentError } from 'commander';
import { requireBehaviour } from '../../core/planning/simulation/demo';
import { STUDY_LIMITS } from '../../core/study/limits';
import { readText } from '../read-text';
import { requireStudyFile } from '../study-file';
import { writeSimulation } from '../write-simulation';

interface Options {
  n?: number;
  seed: number;
  out: string;
  behaviour?: string;
  force?: boolean;
}

const wholeNumber = (min: number, max: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
};

const readBehaviour = (path: string) => requireBehaviour(readText(path, STUDY_LIMITS.fileBytes), path);

export function register(program: Command) {
  program
    .command('simulate')
    .description('play synthetic participants through a study, and write their export')
    .argument('<file>', 'the study file')
    .requiredOption('--out <path>', 'a folder, or a file ending in .zip')
    .option(
      '--n <count>',
      'how many are assigned (default: the study’s target)',
      wholeNumber(1, STUDY_LIMITS.target),
    )
    .option('--seed <number>', 'the same seed gives the same files', wholeNumber(0, 2 ** 32 - 1), 1)
    .option('--behaviour <file>', 'YAML or JSON that changes how they behave (default: as in the paper)')
    .option('--force', 'replace other data at --out')
    .action(async (path: string, options: Options) => {
      const file = requireStudyFile(path);
      const { n = file.study.recruitment.target, seed } = options;
      const behaviour = options.behaviour ? readBehaviour(options.behaviour) : undefined;
      await writeSimulation(file, { n, seed, behaviour }, options);
    });
}
