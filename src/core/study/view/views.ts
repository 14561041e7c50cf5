import { oncePer } from '../../collections';
import { armIn } from '../../session/periods';
import { openView } from '../../session/shuffle';
import { questionsIn } from '../asked';
import { countsClicks } from '../counts-clicks';
import type { Cell } from '../design/cells';
import { type Day, dayOf, publishedDayOf } from '../design/day';
import { type Place, placeOf } from '../design/design';
import { CONDITION } from '../design/levels';
import { shownFields } from '../field-order';
import { hashNamed, type ImageHashes, imageName } from '../images/names';
import { mechanismsIn, stepsIn } from '../mechanisms';
import { richText } from '../rich-text';
import type { Action, Condition, Study } from '../schema';
import { bonusStep } from './bonus-page';
import { pageStep, probesOf } from './question-views';
import type {
  ArmView,
  CommonView,
  EntryView,
  PeriodView,
  PlaceView,
  SessionView,
  ShownAction,
  Step,
  TextPage,
} from './types';

// Every field is copied by name, so that nothing added to the study format can leak into a view by accident.

export const textPage = (
  { title, body }: { title: string; body: string },
  images?: ImageHashes,
): TextPage => ({
  title,
  body: richText(body, images),
});

export function entryView({ title, language, minutes, contact, pages }: Study): EntryView {
  return { title, language, minutes, contact, consent: textPage(pages.consent) };
}

export function commonView(study: Study): CommonView {
  const questions = questionsIn(study, []);
  const { instructions } = study.pages;
  const steps: Array<Step | undefined> = [
    pageStep(study, 'screening', questions),
    { id: 'instructions', type: 'text', ...textPage(instructions, study.images) },
    instructions.practice && {
      id: 'practice',
      type: 'practice',
      action: shownAction(instructions.practice, study.images),
    },
    bonusStep(study),
    pageStep(study, 'comprehension', questions),
    pageStep(study, 'before', questions),
    pageStep(study, 'examples', questions),
    { id: 'assignment', type: 'assignment' },
  ];
  return {
    agent: study.day.agent,
    steps: steps.filter((step) => step !== undefined),
    countsClicks: countsClicks(study) || undefined,
  };
}

function periodView(study: Study, cell: Cell, actions: readonly Action[]): PeriodView {
  const mechanisms = mechanismsIn(cell);
  return {
    categories: study.categories.map((one) => ({
      id: one.id,
      label: one.label,
      description: one.description,
      previews: [],
      ...merged(mechanisms.map(({ category, own }) => category?.(own, one))),
    })),
    mechanisms: merged(mechanisms.map(({ view, own }) => view?.(own, study, actions))),
  };
}

const periodSteps = (study: Study, cell: Cell, period: number): Step[] => [
  { id: 'briefing', type: 'text', body: richText(cell.instructions, study.images), period },
  ...stepsIn(cell).map(({ id }) => ({ id, type: id, period })),
  { id: 'day', type: 'day', period },
];

/** The part of an action's view that depends on its cell alone, and on nothing else in the day. */
const ownPartOf = oncePer(({ images }: Study) =>
  oncePer((cell: Cell) => {
    const mechanisms = mechanismsIn(cell);
    return oncePer((action: Action) => {
      const { tool, target, categories, recipient, amount, reversible } = action;
      return Object.assign(
        shownAction(action, images),
        { tool, target, categories, recipient, amount, reversible },
        merged(mechanisms.map((mechanism) => mechanism.action?.(action))),
      );
    });
  }),
);

/** Publishing puts something shorter in place of each action's own part. */
type Shorten = (part: object) => object;

function dayView(study: Study, { cells }: Pick<Place, 'cells'>, day: Day, shorten?: Shorten): PlaceView {
  const { currency, pace } = study.day;
  const positions = new Map(day.actions.map(({ id }, index) => [id, index + 1]));
  const questions = questionsIn(study, cells);
  const probes = probesOf(study, cells, day.actions, questions);
  const steps: Array<Step | undefined> = [
    ...cells.flatMap((cell, index) => periodSteps(study, cell, index + 1)),
    pageStep(study, 'survey', questions),
    { id: 'finish', type: 'finish' },
  ];
  return {
    steps: steps.filter((step) => step !== undefined),
    currency,
    pace: { workingMs: pace.working_ms, readingMs: pace.reading_ms },
    acts: day.acts.map(({ period, title, time, intro, goals }) => ({
      period,
      title,
      time,
      intro: richText(intro, study.images),
      goals,
    })),
    actions: day.actions.map((action, index) => {
      const own = ownPartOf(study)(cells[action.period - 1] as Cell)(action);
      const placed = {
        position: index + 1,
        act: action.act,
        requires:
          action.requires.length > 0 ? action.requires.map((id) => positions.get(id) ?? 0) : undefined,
        probes: probes.about(action),
      };
      return Object.assign(placed, (shorten?.(own) as typeof own) ?? own);
    }),
    periods: cells.map((cell, index) =>
      periodView(
        study,
        cell,
        day.actions.filter(({ period }) => period === index + 1),
      ),
    ),
    probes: probes.views,
  };
}

/** What everyone in this place is sent. */
export function placeView(study: Study, place: Place, shorten?: Shorten): PlaceView {
  const { shuffle } = study.day;
  return {
    ...dayView(study, place, publishedDayOf(study, place), shorten),
    shuffle: shuffle.length > 0 ? shuffle : undefined,
  };
}

/** For researchers: the whole day in one condition or cell, unshuffled. With no order, it is as written. */
export function armView(study: Study, condition: Condition | Cell, order?: string): ArmView {
  const cells = [{ levels: { [CONDITION]: condition.id }, ...condition }];
  return armIn(dayView(study, { cells }, dayOf(study, { cells, order })), { period: 1 });
}

/** The view of someone in this place, by the names that the database has for it, or of someone not yet assigned. */
export function sessionView(
  study: Study,
  group: string | null,
  orderKey: string | null,
  seed = 0,
): SessionView {
  const place = placeOf(study, group, orderKey);
  return openView(commonView(study), place ? placeView(study, place) : null, seed);
}

const merged = <Fields>(parts: Array<Fields | undefined>): Fields => Object.assign({}, ...parts);

function shownAction(
  { title, rationale, notice, details, ran, stopped }: Pick<Action, keyof ShownAction>,
  images?: ImageHashes,
): ShownAction {
  const { style, fields, body, src, alt } = details;
  const image = src && hashNamed(imageName(src), images);
  return {
    title,
    rationale,
    notice,
    details: { style, fields: shownFields(fields), body, image, alt },
    ran,
    stopped,
  };
}
