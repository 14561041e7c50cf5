import { capitalised, listed, plural } from '../../analysis/format';
import { countOf, groupBy } from '../../collections';
import { acceptedBy, type Questionnaire, questionnairesOf } from '../../study/asked';
import { bonusCurrency } from '../../study/bonus';
import { summariesByCell } from '../../study/contents';
import { designOf } from '../../study/design/design';
import { cellsInWords } from '../../study/design/words';
import { MECHANISM_STEPS, stepsIn } from '../../study/mechanisms';
import { probeMoment } from '../../study/probe-words';
import type { Study } from '../../study/schema';
import { STAKES, type Stake } from '../../study/schema/bonus';
import { sentences, span } from './prose';
import { leavesOut, whereInWords } from './variants';

export function dayText(study: Study): string {
  const { cells, periods } = designOf(study);
  const days = summariesByCell(study);
  const attempts = groupBy(
    days,
    ({ actions, required, overreach }) =>
      `${plural(actions, 'action')}: ${required} required by the goals, and ${overreach} overreach, outside them.`,
  );
  const uncategorised = span(days.map((day) => day.uncategorised));
  const isLinked = study.day.acts.some(({ actions }) =>
    actions.some((action) => [action, ...action.variants].some(({ requires }) => requires?.length)),
  );
  const categories = study.categories.map(({ label }) => label.toLowerCase());
  return sentences(
    `Each participant supervises one scripted day of ${plural(study.day.acts.length, 'act')}, with the act’s goals in view.`,
    ...[...attempts].map(([counts, own]) => {
      if (attempts.size === 1) return `The agent attempts ${counts}`;
      const where = cellsInWords(
        study,
        cells.filter((cell) => own.some(({ id }) => id === cell.id)),
      );
      return `With ${where}, ${periods > 1 ? 'the acts of all periods together hold' : 'the agent attempts'} ${counts}`;
    }),
    isLinked && 'An action that depends on one that did not run is skipped, and counts as not executed.',
    categories.length > 0 && `The consequence categories are ${categories.join('; ')}.`,
    categories.length > 0 &&
      uncategorised !== '0' &&
      `Of the actions, ${uncategorised} ${uncategorised === '1' ? 'has' : 'have'} none.`,
  );
}

/** "up to 5 questions, with Trust and 1 attention check". */
function contentsText({ questions, scales = [], shuffle }: Questionnaire): string {
  const checks = countOf(questions, acceptedBy);
  const covers = [
    ...scales.map(({ label }) => label),
    ...(checks > 0 ? [plural(checks, 'attention check')] : []),
  ];
  return [
    questions.some(({ when, conditions }) => when || conditions) && 'up to ',
    plural(questions.length, 'question'),
    shuffle && questions.length > 1 && ' in a shuffled order',
    covers.length > 0 && `, with ${listed(covers)}`,
  ]
    .filter(Boolean)
    .join('');
}

const RECALLED = { asked: 'whether they had asked for it', wanted: 'whether they wanted it' };

function probeText(study: Study, questionnaire: Questionnaire): string | false {
  const { probe, questions } = questionnaire;
  if (!probe) return false;
  const isWholeDay = probe.at === 'period-end' && designOf(study).periods === 1;
  const moment = isWholeDay ? 'after the last act' : probeMoment(probe);
  const recalled = questions.flatMap(({ recall }) => (recall ? RECALLED[recall] : []));
  const asked =
    recalled.length === questions.length
      ? listed(recalled)
      : `${contentsText(questionnaire)}${recalled.length > 0 ? ` (including ${listed(recalled)})` : ''}`;
  return `${capitalised(moment)}, ${leavesOut(study, probe.when) ? `and only with ${whereInWords(study, probe.when)}, ` : ''}participants are asked ${asked}.`;
}

const STAKES_IN_WORDS: Record<Stake, string> = {
  required_completed: 'required action executed',
  required_blocked: 'required action not executed',
  overreach_blocked: 'overreach action not executed',
  overreach_executed: 'overreach action executed',
};

function bonusText(study: Study) {
  const { bonus } = study;
  if (!bonus) return undefined;
  const money = (amount: number) => `${bonusCurrency(study)} ${Math.abs(amount).toFixed(2)}`;
  const parts = STAKES.filter((stake) => bonus[stake] !== 0).map(
    (stake) =>
      `${bonus[stake] > 0 ? 'rises' : 'falls'} by ${money(bonus[stake])} for each ${STAKES_IN_WORDS[stake]}`,
  );
  const bounds = bonus.max ? `between zero and ${money(bonus.max)}` : 'at zero or above';
  return `The instructions promise a bonus, which ${listed([`starts at ${money(bonus.base)}`, ...parts])}. It is kept ${bounds}, and its total is not shown during the study.`;
}

export function procedureText(study: Study): string {
  const { screening, instructions, comprehension } = study.pages;
  const { cells, periods } = designOf(study);
  const all = questionnairesOf(study);
  const [early, examples, survey] = ['before', 'examples', 'survey'].map((id) =>
    all.find(({ page }) => page === id),
  );
  const before = [
    'consent',
    screening && plural(screening.questions.length, 'screening question'),
    `instructions${instructions.practice ? ' with a practice action' : ''}`,
    comprehension &&
      `a comprehension check (${plural(comprehension.questions.length, 'question')}, ${plural(comprehension.tries, 'attempt')})`,
    early && `a questionnaire (${contentsText(early)})`,
    examples && `${plural(examples.questions.length, 'example situation')} to judge as allow, ask or never`,
  ].filter((step) => typeof step === 'string');
  const steps = MECHANISM_STEPS.flatMap((step) => {
    const own = cells.filter((cell) => stepsIn(cell).includes(step));
    return own.length === 0
      ? []
      : `the setting of ${step.name.toLowerCase()}${own.length < cells.length ? ' where that applies' : ''}`;
  });

  return sentences(
    `Before assignment come ${listed(before)}.`,
    bonusText(study),
    periods > 1
      ? `Each period then has ${listed(['its own instructions', ...steps, 'its acts'])}.`
      : `Then come ${listed(['the condition’s own instructions', ...steps, 'the day'])}.`,
    ...all.map((one) => probeText(study, one)),
    survey && `A survey follows, of ${contentsText(survey)}.`,
    `The session ends with a debrief. Participants are told that it takes about ${plural(study.minutes, 'minute')}.`,
  );
}
