import { listed, plural } from '../../analysis/format';
import { definitionOf, isMeasure } from '../../analysis/measures';
import { adjustedFor, type Plan, planOf } from '../../analysis/plan';
import { type Variable, variableIn } from '../../analysis/variables';
import { countOf } from '../../collections';
import { IDLE_MS } from '../../session/events';
import { questionnairesOf } from '../../study/asked';
import { designOf } from '../../study/design/design';
import { probeMoment } from '../../study/probe-words';
import type { Study } from '../../study/schema';
import { sentences } from './prose';
import { variablesInFull } from './variables';

function ratingText(study: Study, { id, range, measured }: Variable): string {
  const isScale = id.startsWith('scale_');
  const key = id.slice(id.indexOf('_') + 1);
  const asked = questionnairesOf(study)
    // Where a probe asks it, the survey's items on it are left out.
    .filter(({ page }) => page !== 'examples' && (measured !== 'period' || page === 'probe'))
    .flatMap(({ probe, questions }) =>
      questions.flatMap((question) =>
        (isScale ? question.scale : question.id) === key ? { probe, question } : [],
      ),
    );
  const items = [...new Map(asked.map(({ question }) => [question.id, question])).values()];
  if (items.length === 0) return 'It is not asked in this version.';
  const reversed = countOf(items, ({ reverse }) => reverse);
  const moments = [...new Set(asked.flatMap(({ probe }) => (probe ? probeMoment(probe) : [])))];
  const hasPeriods = designOf(study).periods > 1;
  const isRepeated =
    asked.some(({ probe }) => probe && probe.at !== 'period-end') || asked.length > items.length;
  return sentences(
    isScale
      ? `${plural(items.length, 'item')} scored from ${range?.join(' to ')}${reversed > 0 ? `, ${reversed} of them reversed` : ''}. The score is the mean of those answered.`
      : `The answer, from ${range?.join(' to ')}.`,
    measured === 'before' && 'It is asked before assignment.',
    measured === 'after' &&
      `It is asked once, in the survey${hasPeriods ? ', and so cannot be compared between periods' : ''}.`,
    measured === 'period' &&
      `It is asked ${listed(moments)}${isRepeated ? `, and averaged over the ${hasPeriods ? 'period' : 'day'}` : ''}.`,
  );
}

/** Each outcome that is tested, and then each covariate. */
export function outcomeLines(
  study: Study,
  adjustments: Pick<Plan, 'covariates' | 'moderator'> = planOf(study),
): string[] {
  const { outcomes, family, margins } = planOf(study);
  const variables = variablesInFull(study);
  const line = (id: string, role = '') => {
    const variable = variableIn(variables, id);
    const text = isMeasure(id)
      ? definitionOf(id, designOf(study).cells).replaceAll('`', '')
      : ratingText(study, variable);
    return `${variable.label}${role}${variable.unit === 'share' ? ' (a share)' : ''}: ${text}`;
  };
  return [
    ...[...new Set([...outcomes, ...family.map(({ outcome }) => outcome), ...Object.keys(margins)])].map(
      (id) => line(id),
    ),
    ...adjustedFor(adjustments).map((id) =>
      line(id, id === adjustments.moderator ? ' (moderator)' : ' (covariate)'),
    ),
  ];
}

export const timingText = (study: Study) =>
  sentences(
    `Each outcome is computed for each participant${designOf(study).periods > 1 ? ' and period' : ''}, by replaying their event log.`,
    'A decision is timed from the painted prompt to the input, on a monotonic clock, leaving out any time that the page was hidden.',
    study.day.probes.length > 0 && 'Time spent on questions is never decision time.',
    `A screen that gets no input for ${IDLE_MS / 60_000} minutes, or longer on a page of text, pauses. The time since the last input then counts as time away, as if the page had been hidden, also in any exclusion rule.`,
  );
