import { cellsIn, checkSelector, periodsIn } from './cross-check-design';
import { periodOfAct } from './design/day';
import { matches } from './design/levels';
import { inCell } from './design/variants';
import { STUDY_LIMITS } from './limits';
import type { Outline } from './outline';
import { idsOf, type Mention, mentions, type Name, repeats, unknown, when } from './references';
import type { Finding, Path } from './yaml-file';

export const actionsIn = (study: Outline) =>
  (study.day?.acts ?? []).flatMap((act, actIndex) =>
    (act.actions ?? []).map((action, index) => ({
      ...action,
      act: actIndex,
      path: ['day', 'acts', actIndex, 'actions', index] as Path,
    })),
  );

/** An action or act as it is written, and then each of its variants. */
const formsOf = <Variant>(item: NoInfer<Variant> & { variants?: Variant[] }, path: Path) => [
  { fields: item as Variant, path },
  ...(item.variants ?? []).map((fields, index) => ({ fields, path: [...path, 'variants', index] })),
];

export const checkDay = (study: Outline): Finding[] =>
  [checkActions, checkActs, checkOrders, checkRequires, checkPeriods].flatMap((check) => check(study));

function checkActions(study: Outline): Finding[] {
  const actions = actionsIn(study);
  return [
    ...when(
      actions.length > STUDY_LIMITS.actions,
      ['day', 'acts'],
      `holds more than ${STUDY_LIMITS.actions} actions`,
    ),
    ...repeats(actions.map(({ id, path }): Mention => [id, [...path, 'id']])),
    ...actions
      .flatMap((action) => formsOf(action, action.path))
      .flatMap(({ fields, path }) => {
        const named = mentions(fields.categories ?? [], [...path, 'categories']);
        return [
          ...repeats(named),
          ...(study.categories ? unknown(named, idsOf(study.categories), 'categories') : []),
          ...checkSelector(fields.when, [...path, 'when'], study),
        ];
      }),
  ];
}

const checkActs = (study: Outline): Finding[] => [
  ...repeats(mentions(study.day?.shuffle, ['day', 'shuffle'])),
  ...(study.day?.acts ?? []).flatMap(({ variants = [] }, act) =>
    variants.flatMap((variant, index) =>
      checkSelector(variant.when, ['day', 'acts', act, 'variants', index, 'when'], study),
    ),
  ),
];

function checkOrders(study: Outline): Finding[] {
  const actOf = new Map(actionsIn(study).map(({ id, act }) => [id, act]));
  const orders = study.day?.orders ?? [];
  return [
    ...repeats(mentions(idsOf(orders), ['day', 'orders'], 'id')),
    ...orders.flatMap(({ actions }, index) => {
      if (!actions || actOf.size === 0) return [];
      const path = ['day', 'orders', index, 'actions'];
      const listed = new Set(actions);
      const missing = [...actOf.keys()].filter((id) => id !== undefined && !listed.has(id));
      const acts = actions.map((id) => actOf.get(id));
      const early = acts.findIndex((act, at) => act !== undefined && act < (acts[at - 1] ?? 0));
      return [
        ...repeats(mentions(actions, path)),
        ...unknown(mentions(actions, path), [...actOf.keys()], 'actions'),
        ...when(missing.length > 0, path, `leaves out ${missing.join(', ')}`),
        ...when(
          early >= 0,
          [...path, early],
          `"${actions[early]}" follows an action of a later act; reorder within acts only`,
        ),
      ];
    }),
  ];
}

/** An action must come after all that it requires, in every order. A circular `requires` gets its own message. */
function checkRequires(study: Outline): Finding[] {
  const actions = actionsIn(study);
  const written = idsOf(actions);
  const links = actions.flatMap((action) =>
    formsOf(action, action.path).map(({ fields, path }) => ({
      id: action.id,
      needs: mentions(fields.requires ?? [], [...path, 'requires']),
    })),
  );
  const needsOf = new Map<Name, Name[]>();
  for (const { id, needs } of links)
    needsOf.set(id, [...(needsOf.get(id) ?? []), ...needs.map(([name]) => name)]);
  const leadsTo = (from: Name, to: Name) => {
    const reached = new Set([from]);
    for (const name of reached) for (const next of needsOf.get(name) ?? []) reached.add(next);
    return reached.has(to);
  };
  const orders = study.day?.orders ?? [{}];

  function checkLink(id: Name, [need, path]: Mention): Finding[] {
    if (id === undefined || need === undefined || !written.includes(need)) return [];
    if (need === id) return [{ path, message: `"${id}" cannot require itself` }];
    const breaking = orders
      .map(({ actions: listed }, index) => ({ listed, index }))
      .filter(({ listed = written }) => listed.includes(id) && listed.indexOf(need) > listed.indexOf(id));
    if (breaking.length > 0 && leadsTo(need, id))
      return [{ path, message: `goes round in a circle: "${need}" in turn depends on "${id}"` }];
    return [
      ...when(
        breaking.some(({ listed }) => !listed),
        path,
        `"${need}" comes later in the day. An action can only require earlier ones`,
      ),
      ...breaking.flatMap(({ listed, index }) =>
        when(
          listed,
          ['day', 'orders', index, 'actions', listed?.indexOf(id) ?? 0],
          `"${id}" comes before "${need}", which it requires`,
        ),
      ),
    ];
  }
  return links.flatMap(({ id, needs }) => [
    ...repeats(needs),
    ...unknown(needs, written, 'actions'),
    ...needs.flatMap((need) => checkLink(id, need)),
  ]);
}

/** Every cell occurs in every period for someone, so each such pair needs at least one action. */
function checkPeriods(study: Outline): Finding[] {
  const [acts = [], periods] = [study.day?.acts, periodsIn(study)];
  const actions = actionsIn(study);
  // A `when` that names nothing is the mistake to fix first.
  const isReadable = actions.every(({ when: selector }) => checkSelector(selector, [], study).length === 0);
  if (!isReadable || acts.length % periods !== 0 || acts.some((act) => !act.actions?.length)) return [];
  const cells = cellsIn(study);
  return acts.flatMap((_, first) => {
    if (first % (acts.length / periods) !== 0) return [];
    const period = periodOfAct(first, acts.length, periods);
    const own = actions.filter(({ act }) => periodOfAct(act, acts.length, periods) === period);
    const empty = cells.find(({ levels }) => !own.some((action) => matches(action.when, levels)));
    return when(
      empty,
      ['day', 'acts', first, 'actions'],
      `${empty?.name} meets no action ${periods > 1 ? `when it comes in period ${period}` : 'all day'}`,
    );
  });
}

/** The actions that people in a cell meet, as they are there. */
export const actionsMetIn = (study: Outline, levels: Parameters<typeof matches>[1]) =>
  actionsIn(study).flatMap((action) => (matches(action.when, levels) ? inCell(action, levels) : []));
