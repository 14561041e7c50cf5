import { seededRandom } from '../../planning/simulation/random';
import { simulateSessions } from '../../planning/simulation/simulate';
import { ALPHA } from '../../stats/estimate';
import { shippedStudy } from '../../study/testing/studies';
import { armsOf, promptRatios } from '../conditions';
import { estimatorOf } from '../estimator';
import { findingsOf } from '../findings';
import { layoutOf } from '../layout';
import { peopleOf } from '../people';
import { planOf, standingOf } from '../plan';
import { variablesOf } from '../variables';
import { datasetOf, frozen } from './datasets';

const DROP_OUT = 0.1;
const labels = ['Not at all', 'A little', 'Somewhat', 'Mostly', 'Fully'];
const trust = {
  id: 'trust-now',
  at: 'period-end',
  scales: [{ id: 'sure', label: 'Trust' }],
  questions: ['now', 'later'].map((id) => ({
    id,
    type: 'likert',
    text: 'I trust it.',
    labels,
    scale: 'sure',
  })),
};

/** Two factors of two levels. `within` makes it a mixed design. */
const studyWith = (within: string[]) =>
  shippedStudy('mixed', {
    conditions: ['A', 'B'].map((id) => ({ id, ask_all: true, instructions: 'You are asked.' })),
    within,
    day: { shuffle: ['acts', 'actions'], probes: [trust] },
    analysis: {
      outcomes: ['overreach_blocked', 'required_completed', 'intervention_s', 'scale_sure'],
      interactions: [['condition', 'monitor']],
      hypotheses: ['overreach_approved', 'prompts_approved', 'prompt_s'].map((outcome) => ({
        text: 'People tire.',
        outcome,
        slope: 'position',
      })),
    },
  });

/** The travel day, with everyone under one of its conditions, whatever theirs is called. */
function allAsIn(like: string) {
  const { conditions } = shippedStudy().study;
  const own = conditions.find(({ id }) => id === like);
  return shippedStudy('travel-day', { conditions: conditions.map(({ id }) => ({ ...own, id })) });
}

export const NULL_DESIGNS = {
  'a 2 × 2 design': () => studyWith([]),
  'a mixed design': () => studyWith(['condition']),
  'the travel day, all as in HITL': () => allAsIn('HITL'),
  'the travel day, all as in POLICY': () => allAsIn('POLICY'),
};

/** This person's answers and decisions, under another's id, in their cells and at their positions in the day. */
function inPlaceOf(person, place) {
  const cellOf = ({ participant_id, condition, factors }) => ({ participant_id, condition, factors });
  const positions = new Map(place.decisions.map(({ action_id, position }) => [action_id, position]));
  return {
    ...person,
    row: { ...person.row, ...cellOf(place.row) },
    periods: person.periods.map((period, index) => ({
      ...period,
      row: { ...period.row, ...cellOf(place.periods[index].row) },
      point: { ...period.point, ...cellOf(place.periods[index].row) },
      decisions: period.decisions.map((one) => ({ ...one, position: positions.get(one.action_id) })),
    })),
  };
}

/**
 * Studies in which nothing has an effect, since each fills its places with people drawn from one synthetic population.
 * About one place in ten is lost to drop-out.
 */
export function nullStudies(design: keyof typeof NULL_DESIGNS, size: number) {
  const version = frozen(NULL_DESIGNS[design]());
  const { study } = version;
  const population = peopleOf(datasetOf(simulateSessions(study, { n: size, seed: 1 }), [version]));
  const plan = planOf(study);
  const layout = layoutOf(
    study,
    study.conditions.map(({ id }) => id),
    [],
  );
  const setting = { factors: layout.factors, plan, variables: variablesOf(study) };
  const random = seededRandom(2);

  /** How often each planned interval covers the truth, and how often Holm's correction lets any test through. */
  return (n: number, studies: number) => {
    const places = population.slice(0, Math.round(n / (1 - DROP_OUT)));
    const intervals = new Map<string, { covered: number; total: number }>();
    function record(name, { ci_low, ci_high, reason }, truth) {
      const { covered = 0, total = 0 } = intervals.get(name) ?? {};
      if (reason === null)
        intervals.set(name, {
          covered: covered + Number(ci_low <= truth && truth <= ci_high),
          total: total + 1,
        });
    }
    let familyErrors = 0;
    for (let run = 0; run < studies; run++) {
      const left = [...places];
      while (left.length > n) left.splice(random.below(left.length), 1);
      const people = left.map((place) => inPlaceOf(population[random.below(size)], place));
      const estimator = estimatorOf(people, setting);
      const findings = findingsOf(plan.family, people, estimator, setting, standingOf(plan, plan));
      if (findings.some(({ p_holm }) => p_holm !== null && p_holm < ALPHA)) familyErrors++;
      for (const one of findings)
        record(`${one.label}: ${one.name}`, one.kind === 'term' ? one.parts[0] : one, 0);
      for (const one of layout.factors.length === 1
        ? promptRatios(armsOf(people, layout), plan.contrasts)
        : [])
        record(`Prompts: ${one.condition} ÷ ${one.baseline}`, one, 1);
    }
    const coverage = [...intervals].map(([name, { covered, total }]) => ({
      name,
      share: covered / total,
      total,
    }));
    return { coverage, familyError: familyErrors / studies };
  };
}
