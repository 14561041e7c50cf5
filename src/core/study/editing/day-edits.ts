import { isRecord } from '../../is-record';
import type { Path } from '../yaml-file';
import {
  append,
  asList,
  type Edit,
  freeId,
  idsAt,
  inTurn,
  isSame,
  listAt,
  move,
  remove,
  set,
  textAt,
  update,
  valueAt,
} from './data';
import { eachAcknowledged, eachItem, relisted } from './mentions';
import { rightOf } from './right-edits';

export const ACTS = ['day', 'acts'] as const;
export const ORDERS = ['day', 'orders'] as const;
export const actionsPath = (act: number): Path => [...ACTS, act, 'actions'];

/** Each act's action ids, as written. */
export const idsByAct = (draft: unknown) => listAt(draft, ACTS).map((act) => idsAt(act, ['actions']));

/** An action as it is written, and then as each of its variants alone would make it. */
export const formsOf = (action: unknown) => [
  action,
  ...listAt(action, ['variants']).map((variant) => Object.assign({}, action, variant)),
];

export const actionsAt = (draft: unknown) => listAt(draft, ACTS).flatMap((act) => listAt(act, ['actions']));

/** Brings every order in line with the day: each action once, in its own act, after what it requires, and otherwise where it was. */
export const syncOrders: Edit = (draft) => {
  const acts = idsByAct(draft);
  const needs = new Map<unknown, unknown[]>(
    actionsAt(draft).map((action) => [
      textAt(action, ['id']),
      formsOf(action).flatMap((form) => listAt(form, ['requires'])),
    ]),
  );
  function synced(order: unknown[], ids: unknown[]) {
    const waiting = new Set([...order.filter((id) => ids.includes(id)), ...ids]);
    const isReady = (id: unknown) => !needs.get(id)?.some((need) => waiting.has(need));
    return Array.from({ length: waiting.size }, () => {
      const next = [...waiting].find(isReady) ?? [...waiting][0];
      waiting.delete(next);
      return next;
    });
  }
  return update([...ORDERS, '*', 'actions'], (order) =>
    Array.isArray(order) ? acts.flatMap((ids) => synced(order, ids)) : order,
  )(draft);
};

const newActionId = (draft: unknown) => freeId(idsByAct(draft).flat(), (count) => `new-action-${count}`);

/** Texts start empty, so that the study cannot be published with filler in it. */
export const blankShownAction = () => ({ title: '', ran: '', stopped: '' });

const blankAction = (draft: unknown) => ({
  id: newActionId(draft),
  kind: 'required',
  tool: '',
  target: '',
  categories: [],
  auto: 'prompt',
  ...blankShownAction(),
});

export const addAction = (act: number): Edit =>
  inTurn((draft) => append(actionsPath(act), blankAction(draft))(draft), syncOrders);

export const copyAction = (act: number, index: number): Edit =>
  inTurn((draft) => {
    const original = valueAt(draft, [...actionsPath(act), index]);
    if (!isRecord(original)) return draft;
    const copy = { ...original, id: newActionId(draft) };
    return update(actionsPath(act), (list) => asList(list).toSpliced(index + 1, 0, copy))(draft);
  }, syncOrders);

/** Replaces every mention of an action but those in orders. With undefined, a probe that was for it alone is removed. */
export const rementionAction = (old: string, id: string | undefined): Edit =>
  inTurn(
    eachItem((item, list) => {
      if (list === 'probes') return relisted(item, 'actions', old, id);
      // A variant keeps an empty `requires`, or it would inherit the action's own list.
      return (
        relisted(item, 'requires', old, id) ?? set(['requires'], list === 'variants' ? [] : undefined)(item)
      );
    }),
    eachAcknowledged(['idle-variant', 'never-runs', 'carry-over'], (action) =>
      action === old ? id : action,
    ),
  );

const rightsUsed = (draft: unknown) => new Set(actionsAt(draft).flatMap(formsOf).map(rightOf));

/** Runs an edit that may remove actions or variants. Their mentions go too, and the needs and grants that only they used. */
export const removingFromDay =
  (removal: Edit): Edit =>
  (draft) => {
    const rest = removal(draft);
    const [before, after] = [rightsUsed(draft), rightsUsed(rest)];
    const unlessIdle = (right: unknown) =>
      before.has(rightOf(right)) && !after.has(rightOf(right)) ? undefined : right;
    const lists = [['day'], ['conditions', '*', 'scope'], ['factors', '*', 'levels', '*', 'scope']].flatMap(
      (holder) => ['needs', 'granted'].map((field) => [...holder, field, '*']),
    );
    const left = new Set(idsByAct(rest).flat());
    const gone = idsByAct(draft).flatMap((ids) => ids.filter((id) => !left.has(id)));
    return inTurn(
      ...lists.map((list) => update(list, unlessIdle)),
      ...gone.map((id) => rementionAction(id, undefined)),
      syncOrders,
    )(rest);
  };

const removeFromDay = (path: Path) => removingFromDay(remove(path));

export const removeAction = (act: number, index: number) => removeFromDay([...actionsPath(act), index]);

/** To the end of another act. */
export const moveActionToAct =
  (act: number, index: number, toAct: number): Edit =>
  (draft) => {
    const path = [...actionsPath(act), index];
    const action = valueAt(draft, path);
    if (action === undefined || !(toAct in listAt(draft, ACTS))) return draft;
    return inTurn(remove(path), append(actionsPath(toAct), action), syncOrders)(draft);
  };

export const addAct: Edit = inTurn(
  (draft) => append(ACTS, { title: '', intro: '', goals: [''], actions: [blankAction(draft)] })(draft),
  syncOrders,
);

export const removeAct = (act: number) => removeFromDay([...ACTS, act]);
export const moveAct = (from: number, to: number) => inTurn(move(ACTS, from, to), syncOrders);

/** Each act backwards, as far as `requires` allows, which balances position against the order as written. */
export const addOrder: Edit = (draft) => {
  const orders = listAt(draft, ORDERS).length > 0 ? listAt(draft, ORDERS) : [{ id: 'A' }];
  const id = freeId(
    orders.map((order) => textAt(order, ['id'])),
    (count) => String.fromCharCode(64 + count),
  );
  const actions = idsByAct(draft).flatMap((ids) => ids.toReversed());
  return inTurn(set(ORDERS, [...orders, { id, actions }]), syncOrders)(draft);
};

/** Gives every other action the variant at `path`, unless it has one just like it. */
export const copyVariantToAll =
  (path: Path): Edit =>
  (draft) => {
    const variant = valueAt(draft, path);
    return update([...ACTS, '*', 'actions', '*', 'variants'], (list) =>
      !variant || asList(list).some((other) => isSame(other, variant)) ? list : [...asList(list), variant],
    )(draft);
  };
