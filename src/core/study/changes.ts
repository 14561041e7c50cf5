import { isRecord } from '../is-record';
import { type AskedQuestion, isGate, questionnairesOf } from './asked';
import { bonusCurrency } from './bonus';
import { asText, inTurn, update } from './editing/data';
import { hashNamed } from './images/names';
import { imagesUsedIn } from './images/uses';
import type { Level, Study } from './schema';
import { isCodeStyle } from './view/types';
import { isCorrection } from './wording';

/** A difference between two versions in what participants meet. */
export interface Change {
  /** Such as `day.acts.2.actions.buy-pass.title`. */
  field: string;
  /** Null where the field was absent. */
  before: string | null;
  after: string | null;
  /** People on the two sides of a change of design cannot be analysed together. */
  isDesign: boolean;
  /** A change can be neither, as when a screening question is added. */
  isWording: boolean;
}

const PROSE = new Set(
  'title rationale notice body ran stopped intro goals time text hint label description previews instructions agent fields alt'.split(
    ' ',
  ),
);
/** These labels are so short that any new word changes their meaning. Only a spelling fix counts as a correction. */
const ANSWER_LABELS = new Set(['labels', 'options', 'accept', 'anchors']);
const PROSE_SHARE = 0.25;

const byId = <Item extends { id: string }>(items: readonly Item[]) =>
  Object.fromEntries(items.map(({ id, ...item }) => [id, item]));

/** A question that only one version asks changes no measure, unless it belongs to a scale that both have, on any page. */
function questionParts(page: Study['pages']['survey'], others: readonly AskedQuestion[]) {
  const { title, intro, shuffle = false, matrix, questions = [] } = page ?? {};
  const shared = questions.filter(({ id, scale }) =>
    others.some((own) => own.id === id || (scale && own.scale === scale)),
  );
  const order = questions.flatMap(({ id }) => (others.some((own) => own.id === id) ? id : [])).join(', ');
  const added = questions.filter((one) => !shared.includes(one));
  return {
    measured: { matrix: shared.length > 0 && matrix, questions: byId(shared) },
    around: {
      title,
      intro,
      shuffle,
      order,
      questions: Object.fromEntries(added.map(({ id, text }) => [id, text])),
    },
  };
}

/** Participants meet an image's content, and never its name. */
function withImagesByContent(study: Study): Study {
  const edits = (study.images ? imagesUsedIn(study) : []).map(({ name, path, written }) =>
    update(path, (text) =>
      asText(text).replaceAll(written, `image ${hashNamed(name, study.images)?.slice(0, 12)}`),
    ),
  );
  return inTurn(...edits)(study) as Study;
}

/** Splits what participants see in two: what can affect their measures, and what cannot, such as the consent text. */
function partsOf(study: Study, other: Study) {
  const { title, minutes, contact, language, categories, day, conditions, factors, within } = study;
  const { consent, screening, comprehension, debrief, before, survey, ...pages } = study.pages;
  const others = questionnairesOf(other).flatMap(({ page, questions }) =>
    isGate(page) || page === 'examples' ? [] : questions,
  );
  const [early, late] = [questionParts(before, others), questionParts(survey, others)];
  // A scale's label and credit are only in the results.
  const probes = day.probes.map(({ scales, ...probe }) => probe);
  const asMet = (levels: readonly Level[]) => byId(levels.map(({ description, ratio, ...design }) => design));
  return {
    measured: {
      language,
      categories,
      day: { ...day, probes },
      conditions: asMet(conditions),
      factors: factors.map(({ id, levels }) => ({ id, levels: asMet(levels) })),
      within: within.toSorted().join(', '),
      bonus: study.bonus && { ...study.bonus, currency: bonusCurrency(study) },
      pages: { ...pages, before: early.measured, survey: late.measured },
    },
    around: {
      title,
      minutes,
      contact,
      pages: { consent, screening, comprehension, debrief, before: early.around, survey: late.around },
    },
  };
}

interface Difference {
  path: string[];
  /** The names of the fields on the way, without ids and positions. */
  names: string[];
  before: unknown;
  after: unknown;
}

const idOf = (item: unknown) => (isRecord(item) && typeof item.id === 'string' ? item.id : undefined);

function* differences(
  before: unknown,
  after: unknown,
  path: string[],
  names: string[],
): Generator<Difference> {
  if (before === after) return;
  if (Array.isArray(before) && Array.isArray(after)) {
    const [was, is] = [before.map(idOf), after.map(idOf)];
    if (was.length !== is.length || was.some((id, index) => id !== is[index])) {
      const listed = (items: unknown[]) => items.map((item) => idOf(item) ?? shown(item)).join(', ');
      yield { path, names: [], before: listed(before), after: listed(after) };
    } else {
      for (const [index, item] of before.entries())
        yield* differences(item, after[index], [...path, was[index] ?? String(index + 1)], names);
    }
  } else if (isRecord(before) && isRecord(after)) {
    // An action's fields are shown in order, and their labels are prose too.
    if (names.at(-1) === 'fields')
      return yield* differences(Object.entries(before), Object.entries(after), path, names);
    for (const key of new Set([...Object.keys(before), ...Object.keys(after)]))
      yield* differences(
        before[key],
        after[key],
        [...path, key],
        // In a command or a diff, one character can be the overreach.
        names.at(-1) === 'anchors' || (key === 'body' && isCodeStyle(after.style)) ? names : [...names, key],
      );
  } else yield { path, names, before, after };
}

const shown = (value: unknown) => (typeof value === 'string' ? value : (JSON.stringify(value) ?? null));

/** Whatever is not known to be wording counts as design, so that a new kind of field is never pooled by mistake. */
function isWording({ names, before, after }: Difference): boolean {
  const name = names.at(-1) ?? '';
  // Under `when`, a name is a factor's, even if it reads like a field's.
  if (typeof before !== 'string' || typeof after !== 'string' || names.at(-2) === 'when') return false;
  if (ANSWER_LABELS.has(name)) return isCorrection(before, after, 0);
  return PROSE.has(name) && isCorrection(before, after, PROSE_SHARE);
}

/** Every change that participants could notice. The plan and the recruitment settings are not among them. */
export function changesBetween(earlier: Study, later: Study): Change[] {
  const [was, is] = [
    partsOf(withImagesByContent(earlier), later),
    partsOf(withImagesByContent(later), earlier),
  ];
  return (['measured', 'around'] as const).flatMap((part) =>
    [...differences(was[part], is[part], [], [])].map((difference) => ({
      field: difference.path.join('.'),
      before: shown(difference.before),
      after: shown(difference.after),
      isDesign: part === 'measured' && !isWording(difference),
      isWording: isWording(difference),
    })),
  );
}
