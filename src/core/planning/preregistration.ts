import { people, utcMinute } from '../analysis/format';
import type { FrozenVersion } from '../study/lineage';
import type { PlanText } from './plan-text';

export const REGISTRIES = { osf: 'OSF', aspredicted: 'AsPredicted' } as const;
export type Registry = keyof typeof REGISTRIES;

/** The answer to one of a registry's questions, as plain text. */
export interface Section {
  heading: string;
  text: string;
}

const lines = (...parts: Array<string | undefined>) => parts.filter(Boolean).join('\n');

export function frozenText({ version, hash, publishedAt }: FrozenVersion): string {
  const when = publishedAt ? ` on ${utcMinute(publishedAt)} UTC` : '';
  return `The study and its analysis plan were frozen as version ${version}${when}, under the SHA-256 hash ${hash}.`;
}

/**
 * A version's stored text, under a registry's headings. `collected` counts those who had consented when it was frozen.
 * Researchers have filed this output, so never change the wording that this function adds.
 */
export function preregistration(
  frozen: FrozenVersion & { planText: PlanText },
  registry: Registry,
  collected: number,
): Section[] {
  const { study, planText: text } = frozen;
  const existing =
    collected === 0
      ? 'No data have been collected for this study yet.'
      : `Data exist already: ${people(collected)} had consented when this text was generated.${
          frozen.freshStart ? ' This version is a fresh start, so the planned analysis leaves them out.' : ''
        }`;
  const sections: Record<Registry, Array<[string, string]>> = {
    aspredicted: [
      ['Data collection', existing],
      ['Hypothesis', lines(study.analysis.question, text.hypotheses)],
      ['Dependent variable', text.measures],
      ['Conditions', text.design],
      ['Analyses', text.analysis],
      ['Outliers and exclusions', text.exclusions],
      ['Sample size', lines(text.sampleSize, text.stopping)],
      ['Other', lines(text.procedure, text.exploratory, frozenText(frozen))],
    ],
    osf: [
      ['Title and description', lines(study.title, study.analysis.question)],
      ['Hypotheses', text.hypotheses],
      ['Study design, blinding and randomisation', text.design],
      ['Existing data', existing],
      ['Data collection procedures', text.procedure],
      ['Sample size and rationale', text.sampleSize],
      ['Stopping rule', text.stopping],
      ['Measured variables', text.measures],
      ['Statistical models and inference criteria', text.analysis],
      ['Data exclusion and missing data', text.exclusions],
      ['Exploratory analysis', text.exploratory],
      ['Other', frozenText(frozen)],
    ],
  };
  return sections[registry].map(([heading, text]) => ({ heading, text }));
}

export const preregistrationText = (sections: readonly Section[]) =>
  sections.map(({ heading, text }) => `${heading.toUpperCase()}\n\n${text}\n`).join('\n');
