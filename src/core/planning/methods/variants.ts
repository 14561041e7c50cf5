import { listed, named, plural } from '../../analysis/format';
import { groupBy } from '../../collections';
import { designOf } from '../../study/design/design';
import { matches, type Selector } from '../../study/design/levels';
import { cellsInWords } from '../../study/design/words';
import type { Study } from '../../study/schema';
import { present } from './prose';

/** Any other field goes by its own name. */
const FIELDS: Record<string, string> = {
  rationale: 'the agent’s reason',
  notice: 'the warning',
  auto: 'the automatic verdict',
  ran: 'the text after it runs',
  stopped: 'the text after it is stopped',
  reversible: 'whether it can be undone',
  requires: 'what it depends on',
  intro: 'the introduction',
};

export const whereInWords = (study: Study, when?: Selector) =>
  cellsInWords(
    study,
    designOf(study).cells.filter(({ levels }) => matches(when, levels)),
  );

/** A `when` that lists every level leaves nobody out. */
export const leavesOut = (study: Study, when?: Selector) =>
  designOf(study).cells.some(({ levels }) => !matches(when, levels));

function changeIn(written: Record<string, unknown>, variant: Record<string, unknown>): string {
  const changes = Object.entries(variant).filter(([field, value]) => field !== 'when' && value !== undefined);
  const verbOf = ([field, value]: [string, unknown]) => {
    if (field === 'kind') return `the kind becomes ${value}`;
    return value === null ? 'left out' : written[field] === undefined ? 'added' : 'replaced';
  };
  return [...groupBy(changes, verbOf)]
    .map(([verb, own]) =>
      own[0][0] === 'kind'
        ? verb
        : `${verb}: ${listed(own.map(([field]) => FIELDS[field] ?? `the ${field}`))}`,
    )
    .join('; ');
}

const MOST_NAMED = 4;
const some = (noun: string, names: string[]) =>
  names.length > MOST_NAMED ? plural(names.length, noun) : named(noun, names);

/** What differs between cells besides their oversight: instructions, and the day itself. */
export function variantLines(study: Study): string[] {
  const { factors } = designOf(study);
  const briefed = factors.slice(1).flatMap(({ id, levels }) => {
    const own = levels.flatMap((level) => (level.instructions ? level.id : []));
    if (own.length === 0) return [];
    return own.length === levels.length ? `each level of ${id}` : `${id} ${own.join(' or ')}`;
  });
  const actions = study.day.acts.flatMap((act) => act.actions);
  const varied = [
    ...actions.map((item) => ({ item, noun: 'action', name: item.id })),
    ...study.day.acts.map((item, index) => ({ item, noun: 'act', name: String(index + 1) })),
  ].flatMap(({ item, ...named }) =>
    item.variants.map((variant) => ({
      ...named,
      where: whereInWords(study, variant.when),
      change: changeIn(item, variant),
    })),
  );
  const limited = groupBy(
    actions.filter(({ when }) => leavesOut(study, when)),
    ({ when }) => whereInWords(study, when),
  );
  return present(
    briefed.length > 0 && `Further instructions are given with ${briefed.join(', and with ')}.`,
    [...limited].map(
      ([where, own]) =>
        `Only with ${where} does the day have ${some(
          'action',
          own.map(({ id }) => id),
        )}.`,
    ),
    [
      ...groupBy(
        varied.filter(({ change }) => change),
        ({ noun, where, change }) => [noun, where, change].join(),
      ).values(),
    ].map((own) => {
      const [{ noun, where, change }] = own;
      return `With ${where}, ${some(
        noun,
        own.map(({ name }) => name),
      )} ${own.length > 1 ? 'differ' : 'differs'} (${change}).`;
    }),
  );
}
