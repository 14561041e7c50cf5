import { exclusionLabel } from '../../analysis/exclusions';
import { listed, plural } from '../../analysis/format';
import { countsClicks } from '../../study/counts-clicks';
import { designOf } from '../../study/design/design';
import { isOneWay } from '../../study/design/factors';
import type { Study } from '../../study/schema';
import { IDLE_TIME_MEANING, type PlannedExclusion } from '../../tables/quality';
import { anyOf, present, sentences } from './prose';

const EXCLUDED: Record<PlannedExclusion, (limit: number) => string> = {
  attention_failed: (limit) => `fail ${limit} or more attention checks`,
  faster_than_seconds: (limit) => `finish in under ${limit} s`,
  median_decision_under_ms: (limit) => `take a median of under ${limit} ms per decision`,
  hidden_over_seconds: (limit) => `have the page hidden, closed or idle for more than ${limit} s`,
  straight_lining: () => 'give one answer to every Likert item',
  automation: () => 'use a browser that says that it is automated',
};

/** Reasons for doubt that exclude nobody. */
function flagsText(study: Study, excludesAutomation: boolean): string {
  const signs = present(
    countsClicks(study) && 'whose input shows two or more signs of a browser agent',
    !excludesAutomation && 'whose browser says that it is automated',
  );
  return sentences(
    signs.length > 0 &&
      `A session ${signs.join(', or ')}${signs.length > 1 ? ',' : ''} is flagged but not excluded, and each planned test is also given without such sessions.`,
    `Someone who ${IDLE_TIME_MEANING}, stays in the analysis, and each planned test of time is also given without them.`,
  );
}

export function exclusionText(study: Study, waived: readonly string[] = []): string {
  const { exclusions, recruitment } = study;
  const planned = (Object.keys(EXCLUDED) as PlannedExclusion[]).flatMap((rule) =>
    exclusions[rule] && !waived.includes(rule) ? EXCLUDED[rule](Number(exclusions[rule])) : [],
  );
  return sentences(
    'People are analysed if they finish the day with a possible event log, and do not withdraw.',
    planned.length > 0
      ? `Also excluded are those who ${anyOf(planned)}.`
      : waived.length === 0 && 'There are no other planned exclusions.',
    waived.length > 0 &&
      `Not applied here: ${listed(waived.map((rule) => exclusionLabel(rule).toLowerCase()))}.`,
    `The planned analysis leaves out anyone who was not assigned at random${recruitment.refill ? ', which includes everyone who took over an expired place' : ''}.`,
    'An exclusion by hand needs a recorded reason. Approving an action is never a ground for exclusion, and missing outcomes are not imputed.',
    flagsText(study, exclusions.automation && !waived.includes('automation')),
  );
}

export function sampleSizeText(study: Study): string {
  const { recruitment, analysis } = study;
  return sentences(
    `The target is ${plural(recruitment.target, 'completed session')}${designOf(study).groups.length > 1 ? ', shared out by ratio' : ''}. It counts completed sessions that are later excluded.`,
    analysis.sample_size_rationale,
  );
}

export function stoppingLines(study: Study): string[] {
  const who = isOneWay(study) ? 'condition' : 'group';
  return present(
    designOf(study).groups.length > 1
      ? `Recruiting stops when every ${who} has met its share of the target, and the block in progress is full.`
      : 'Recruiting stops when the target is met, and any block in progress is full.',
    study.analysis.preregistered &&
      'While it goes on, comparisons between conditions are hidden. Any look at them, export or replay is logged and reported.',
  );
}
