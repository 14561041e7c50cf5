import { useMemo, useState } from 'react';
import { createStore, useStore } from 'zustand';
import { persist } from 'zustand/middleware';
import { isRecord } from '../../core/is-record';
import { assume, type Stated } from '../../core/planning/power/assumptions';
import { POWER_DEFAULTS } from '../../core/planning/power/defaults';
import { expectedOf } from '../../core/planning/power/effect-sizes';
import { type Outlook, outcomeIn } from '../../core/planning/power/outlook';
import type { PowerSettings } from '../../core/planning/power/settings';
import type { Study } from '../../core/study/schema';

/** Null is a field that was left empty. */
type Typed = Record<string, number | null>;

/** Only what a researcher has changed, so that everything else still follows the draft. */
interface PowerInputs {
  wanted?: Typed;
  expected?: Record<string, Record<string, Typed>>;
  sizes?: Typed;
  correlations?: Typed;
  /** Says which pilot the expectations began from. */
  pilot?: string;
}

const storeFor = ({ id }: Study) =>
  createStore<{ inputs?: PowerInputs }>()(persist(() => ({}), { name: `oversight-lab:power:${id}` }));

const filledIn = (typed: object = {}): object =>
  Object.fromEntries(
    Object.entries(typed).flatMap(([key, value]) =>
      value === null ? [] : [[key, isRecord(value) ? filledIn(value) : value]],
    ),
  );

export type Inputs = ReturnType<typeof usePowerInputs>;

/** The settings for a study's power analysis, remembered in this browser. */
export function usePowerInputs(study: Study, outlook: Outlook) {
  const [store] = useState(() => storeFor(study));
  const { inputs } = useStore(store);
  const settings = useMemo(
    (): PowerSettings => ({
      ...POWER_DEFAULTS,
      ...filledIn(inputs?.wanted),
      ...assume(outlook, filledIn(inputs) as Stated),
    }),
    [outlook, inputs],
  );
  const change = (changed: (before: PowerInputs) => PowerInputs | undefined) =>
    store.setState((before) => ({ inputs: changed(before.inputs ?? {}) }));

  /** Where sizes have placed an outcome's means, typing one mean pins the others where they are shown. */
  function expect(cell: string, outcome: string, part: 'mean' | 'sd', value: number | null) {
    change((before) => {
      const { expected = {}, sizes = {} } = structuredClone(before);
      const put = (id: string, typed: Typed) => {
        expected[id] = { ...expected[id], [outcome]: { ...expected[id]?.[outcome], ...typed } };
      };
      const placing = outlook.effects.filter(
        ({ id, estimand, slope }) =>
          estimand.outcome === outcome && slope === null && (id in sizes || settings.defaulted.includes(id)),
      );
      if (part === 'mean' && placing.length > 0) {
        for (const id of Object.keys(outcomeIn(outlook, outcome).cells)) {
          const { mean, sd } = expectedOf(settings.expectations, id, outcome);
          put(id, { mean, sd });
        }
        for (const { id } of placing) delete sizes[id];
      }
      put(cell, { [part]: value });
      return { ...before, expected, sizes };
    });
  }

  return {
    inputs,
    settings,
    change,
    expect,
    type: (kind: 'wanted' | 'sizes' | 'correlations', key: string, value: number | null) =>
      change((before) => ({ ...before, [kind]: { ...before[kind], [key]: value } })),
  };
}
