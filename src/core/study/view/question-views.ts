import {
  acceptedBy,
  isAskedIn,
  isGate,
  type PlacedQuestion,
  type Questionnaire,
  questionnairesOf,
} from '../asked';
import type { Cell } from '../design/cells';
import type { MetAction } from '../design/day';
import { isSame } from '../editing/data';
import { typeOf } from '../questions';
import { richText } from '../rich-text';
import type { Probe, Study } from '../schema';
import type { ProbeView, QuestionsStep, QuestionView } from './types';

const areAlike = (a: QuestionView, b?: QuestionView) =>
  typeOf(a).isRating && a.type === b?.type && isSame(a.options, b.options);

function stepFor(
  { images }: Study,
  { page, title, intro, shuffle, matrix }: Questionnaire,
  asked: PlacedQuestion[],
): QuestionsStep {
  return {
    id: page,
    type: 'questions',
    title,
    intro: intro ? richText(intro, images) : undefined,
    questions: asked.map(({ view }, index) =>
      matrix && areAlike(view, asked[index - 1]?.view) ? { ...view, joined: true } : view,
    ),
    shuffle: shuffle || undefined,
  };
}

/** Undefined if the page holds none of these questions. */
export function pageStep(
  study: Study,
  id: QuestionsStep['id'],
  all: PlacedQuestion[],
): QuestionsStep | undefined {
  const asked = all.filter(({ page }) => page === id);
  const page = questionnairesOf(study).find((one) => one.page === id);
  if (!page || asked.length === 0) return undefined;
  const isGraded = isGate(id) && asked.some(({ question }) => acceptedBy(question));
  const tries = id === 'comprehension' ? study.pages.comprehension?.tries : 1;
  return { ...stepFor(study, page, asked), tries: isGraded ? tries : undefined };
}

export const isAboutActions = ({ at }: Pick<Probe, 'at'>) => at !== 'act-end' && at !== 'period-end';
export const asksAbout = (probe: Probe, { id }: { id: string }) =>
  isAboutActions(probe) && (probe.actions?.includes(id) ?? true);

/** The probes that someone in these cells can meet, and which of them ask about an action. */
export function probesOf(
  study: Study,
  cells: readonly Cell[],
  actions: readonly MetAction[],
  all: PlacedQuestion[],
) {
  const questionnaires = questionnairesOf(study);
  const met = cells.flatMap((cell, index) =>
    questionnaires.flatMap((one) => {
      const [{ probe }, period] = [one, index + 1];
      const asked = all.filter((placed) => placed.probe === probe && isAskedIn(cell, placed));
      if (!probe || asked.length === 0) return [];
      const about = actions.filter((action) => action.period === period && asksAbout(probe, action));
      if (isAboutActions(probe) && about.length === 0) return [];
      const responses = probe.response && [probe.response].flat();
      const view: ProbeView = { ...stepFor(study, one, asked), period, at: probe.at, responses };
      return { view, about: new Set(about) };
    }),
  );
  const orNone = <Item>(list: Item[]) => (list.length > 0 ? list : undefined);
  return {
    views: orNone(met.map(({ view }) => view)),
    about: (action: MetAction) => orNone([...met.keys()].filter((index) => met[index]?.about.has(action))),
  };
}
