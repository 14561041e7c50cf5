import { studyHash } from '../../stored';
import type { Study } from '../../study/schema';
import { checkYaml, mistakesIn } from '../../study/yaml-file';
import { type Behaviour, behaviourSchema } from './behaviour';
import type { Simulation } from './simulate';

export function requireBehaviour(text: string, name: string): Behaviour {
  const { value, problems } = checkYaml(text, behaviourSchema);
  if (!value) throw mistakesIn(name, problems);
  return value;
}

/** A shipped study's demo, from its behaviour file if it has one. A few people leave or fail the checks, as real ones do. */
export const demoOf = (study: Study, behaviourFile = '{}'): Simulation => ({
  n: study.recruitment.target,
  replacesDropOuts: true,
  seed: 2026,
  behaviour: { drop_out: 0.06, inattentive: 0.04, ...requireBehaviour(behaviourFile, study.id) },
});

/** The one version that simulated sessions belong to. */
export const simulatedVersion = ({ study, source }: { study: Study; source: string }) => ({
  version: 1,
  study,
  source,
  hash: studyHash(study),
  freshStart: false,
  publishedAt: null,
});
