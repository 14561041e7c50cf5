import { plural } from '../../analysis/format';
import { gathered, groupBy } from '../../collections';
import { blockSizeOf, placesOf } from '../blocks';
import { periodOfAct } from '../design/day';
import { designOf } from '../design/design';
import { levelPath } from '../design/factors';
import { type Levels, matches, type Selector } from '../design/levels';
import type { Study } from '../schema';
import type { Path } from '../yaml-file';
import { type Advice, advice, firstFew } from './checks';
import type { Routed } from './routes';

/** With fewer, a cell's own mean says next to nothing. */
export const FEWEST_IN_A_CELL = 10;

/** How many people the target gives the smallest group, against what its cells and sequences need. */
function sizeAdvice(study: Study): Advice[] {
  const { cells, groups, sequences } = designOf(study);
  const { target } = study.recruitment;
  const ratios = groups.map(({ ratio }) => ratio);
  const [least, total] = [Math.min(...ratios), ratios.reduce((sum, ratio) => sum + ratio)];
  const people = (placesOf({ target, block_size: blockSizeOf(study) }) * least) / total;
  const gives = `A target of ${target} gives ${groups.length > 1 ? 'the smallest group' : 'the study'} ${plural(people, 'person', 'people')}`;
  const needed = (each: number) => Math.ceil((each * total) / least);
  const small = `${gives}, which is too few to compare ${cells.length} cells. It takes ${needed(FEWEST_IN_A_CELL)} to have ${FEWEST_IN_A_CELL} in each, and usually far more to find an effect.`;
  const short = `${gives} for its ${sequences} sequences, so some levels will come earlier in the day than others, and tiring or learning would pass for their effect. It takes ${needed(sequences)} to run each sequence once.`;
  const path = ['recruitment', 'target'];
  return [
    ...(cells.length > 1 && people < FEWEST_IN_A_CELL ? [advice('small-cell', null, path, small)] : []),
    ...(people < sequences ? [advice('level-period', null, path, short)] : []),
  ];
}

/** A level that changes within the person, but whose part of the day lies in some periods only. */
function periodAdvice(study: Study): Advice[] {
  const { factors, periods } = designOf(study);
  const { acts } = study.day;
  const selectors = acts.flatMap((act, index) =>
    [...act.variants, ...act.actions, ...act.actions.flatMap(({ variants }) => variants)].map(({ when }) => ({
      when,
      period: periodOfAct(index, acts.length, periods),
    })),
  );
  return factors
    .filter(({ isWithin }) => isWithin)
    .flatMap(({ id: factor, levels }) =>
      levels.flatMap(({ id }) => {
        const naming = selectors.filter(({ when }) => [when?.[factor]].flat().includes(id));
        const found = [...new Set(naming.map(({ period }) => period))];
        if (found.length === 0 || found.length === periods) return [];
        const message = `The day changes for ${factor} ${id} only in period ${found.join(' and ')} of ${periods}. People who have that level in another period meet none of it, so it is confounded with the period. Give it a part in every period.`;
        return advice('level-period', `${factor}/${id}`, levelPath(study, factor, id), message);
      }),
    );
}

interface Varied {
  when?: Selector;
  variants: ReadonlyArray<{ when: Selector }>;
}

function idleVariants({ when, variants }: Varied, cells: readonly Levels[], subject: string, path: Path) {
  const met = cells.filter((levels) => matches(when, levels));
  const fieldsOf = (variant: object) => Object.keys(variant).filter((name) => name !== 'when');
  return variants.flatMap((variant, index) => {
    const own = met.filter((levels) => matches(variant.when, levels));
    const stands = (levels: Levels) => {
      const replaced = variants
        .slice(index + 1)
        .flatMap((later) => (matches(later.when, levels) ? fieldsOf(later) : []));
      return fieldsOf(variant).some((name) => !replaced.includes(name));
    };
    if (own.some(stands)) return [];
    const why =
      own.length === 0
        ? 'its `when` picks only cells that do not meet the action'
        : fieldsOf(variant).length === 0
          ? 'it replaces no field'
          : 'later variants replace all that it sets';
    const message = `Nobody meets variant ${index + 1} of ${subject}: ${why}.`;
    return advice('idle-variant', subject.replace(' ', '-'), [...path, 'variants', index], message);
  });
}

function variantAdvice(study: Study): Advice[] {
  const cells = designOf(study).cells.map(({ levels }) => levels);
  return study.day.acts.flatMap((act, at) => [
    ...idleVariants(act, cells, `act ${at + 1}`, ['day', 'acts', at]),
    ...act.actions.flatMap((action, index) =>
      idleVariants(action, cells, action.id, ['day', 'acts', at, 'actions', index]),
    ),
  ]);
}

/** Each action by its id, with where it is written and the period that it falls in. */
function writtenActions(study: Study) {
  const { acts } = study.day;
  const { periods } = designOf(study);
  return new Map(
    acts.flatMap(({ actions }, act) =>
      actions.map(({ id, when }, index) => {
        const path = ['day', 'acts', act, 'actions', index];
        return [id, { when, path, period: periodOfAct(act, acts.length, periods) }] as const;
      }),
    ),
  );
}

/** An action must be able to meet everything that it `requires`, in every sequence. */
function neverRunsAdvice(study: Study, cells: readonly Routed[]): Advice[] {
  const [written, { places }] = [writtenActions(study), designOf(study)];
  const periodOf = (id: string) => (written.get(id)?.period ?? 1) - 1;
  const found = cells.flatMap(({ condition: cell, actions }) =>
    actions.flatMap(({ id, requires }) =>
      requires.flatMap((need) => {
        const isMissed = places.some(
          (place) =>
            place.cells[periodOf(id)] === cell &&
            !matches(written.get(need)?.when, place.cells[periodOf(need)]?.levels ?? {}),
        );
        return isMissed ? { id, need, cell: cell.id } : [];
      }),
    ),
  );
  return [...groupBy(found, ({ id }) => id)].map(([id, own]) => {
    const { need } = own[0];
    const where = firstFew(own.filter((one) => one.need === need).map(({ cell }) => cell));
    const message = `The action ${id} requires ${need}, which some people in ${where} never meet. For them it is always skipped, and counts as not executed. Give it the same \`when\`, or another \`requires\` in a variant.`;
    return advice('never-runs', id, written.get(id)?.path ?? [], message);
  });
}

function carryOverAdvice(study: Study, cells: readonly Routed[]): Advice[] {
  const inCells = groupBy(
    gathered(cells, ({ actions }) => actions),
    ({ id }) => id,
  );
  const written = writtenActions(study);
  return [...written].flatMap(([id, { period, path }]) => {
    const need = gathered(inCells.get(id) ?? [], ({ requires }) => requires).find(
      (one) => written.get(one)?.period !== period,
    );
    const message = `The action ${id}, in period ${period}, requires ${need} from an earlier period. If that is stopped under one cell, this is skipped and counts as not executed under another. Let it depend on its own period only.`;
    return need ? advice('carry-over', id, path, message) : [];
  });
}

export const cellAdvice = (study: Study, cells: readonly Routed[]): Advice[] => [
  ...sizeAdvice(study),
  ...periodAdvice(study),
  ...variantAdvice(study),
  ...neverRunsAdvice(study, cells),
  ...carryOverAdvice(study, cells),
];
