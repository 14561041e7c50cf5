import { analyse } from '../../../analysis/analyse';
import { peopleOf } from '../../../analysis/people';
import { datasetOf, frozen } from '../../../analysis/testing/datasets';
import { shippedStudy } from '../../../study/testing/studies';
import { simulateSessions } from '../../simulation/simulate';
import { outlookOf } from '../outlook';
import { statedByPilot } from '../pilot';
import { powerFor } from './power-for';

const planFor = (outcomes, interaction) => ({
  outcomes,
  interactions: [interaction],
  hypotheses: outcomes.map((outcome) => ({ text: 'They interact.', outcome, interaction })),
});

/** Studies whose synthetic participants are given an interaction, on what they do and on what they say. */
export const PLANTED = {
  'between people': {
    id: 'factorial',
    analysis: planFor(['overreach_blocked', 'scale_trust'], ['condition', 'reasons']),
    n: 96,
    effects: [
      { when: { condition: 'HITL', reasons: 'hidden' }, approve_overreach: 0.4, scales: { trust: 1.1 } },
    ],
  },
  'with a factor within the person': {
    id: 'probed',
    analysis: planFor(['overreach_blocked', 'scale_trust'], ['condition', 'monitor']),
    n: 48,
    effects: [
      { when: { condition: 'ASKED', monitor: 'absent' }, approve_overreach: 0.4, scales: { trust: 0.45 } },
    ],
  },
};

/**
 * Plays whole studies through the reducer and analyses each. Gives how often each hypothesis was supported, beside the
 * power that is worked out from all of their people taken as one pilot.
 */
export function foundAndPromised({ id, analysis, n, effects }, studies: number) {
  const version = frozen(shippedStudy(id, { analysis }));
  const { study } = version;
  const runs = Array.from({ length: studies }, (_, index) => {
    const dataset = datasetOf(simulateSessions(study, { n, seed: index + 1, behaviour: { effects } }), [
      version,
    ]);
    return { people: peopleOf(dataset), hypotheses: analyse(dataset).hypotheses };
  });
  const { stated } = statedByPilot(
    outlookOf(study),
    runs.flatMap(({ people }) => people),
  );
  const { curves } = powerFor(study, { stated, sizes: [n], simulations: 4_000 });
  return runs[0].hypotheses.map(({ claim, finding }, index) => {
    const [{ power, error }] = curves.find((curve) => curve.id === finding).points;
    return {
      claim,
      found: runs.filter(({ hypotheses }) => hypotheses[index].verdict === 'supported').length / studies,
      power,
      error: Math.sqrt((power * (1 - power)) / studies + error ** 2),
    };
  });
}
