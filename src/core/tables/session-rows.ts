import { memoised } from '../collections';
import { periodStatesOf } from '../session/periods';
import { FRESH, type ReachedAction, type SessionState } from '../session/state';
import type { MetAction } from '../study/design/day';
import type { Place } from '../study/design/design';
import { mechanismsIn } from '../study/mechanisms';
import type { Study } from '../study/schema';
import { asColumns } from './periods';
import type { DecisionRow, PeriodRow, RuleRow } from './rows';

/** Millions of rows share a few texts. */
const sharedText = memoised((text: string) => text);

function reasonText(reason: ReachedAction['reason']): string {
  if (reason.by !== 'rule' && reason.by !== 'scope') return reason.by;
  return sharedText(`${reason.by}:${reason.by === 'rule' ? reason.category : reason.scope}`);
}

export function periodRows(
  participant_id: string,
  state: SessionState,
  { cells }: Place,
  study: Study,
  day: readonly MetAction[],
): PeriodRow[] {
  const begun = periodStatesOf(state);
  return cells.map((cell, index) => {
    const period = begun[index] ?? FRESH;
    const { setupMs, ruleChanges } = period;
    const confirmed = ruleChanges.filter(({ change }) => change === 'confirmed');
    return {
      participant_id,
      period: index + 1,
      ...asColumns(cell.levels),
      setup_ms: setupMs && Math.round(setupMs),
      rules: Object.fromEntries(confirmed.map(({ category, rule }) => [category, rule])),
      ...Object.assign(
        {},
        ...mechanismsIn(cell).map(({ periodCells, own }) =>
          periodCells?.(
            own,
            study,
            period,
            day.filter((action) => action.period === index + 1),
          ),
        ),
      ),
    };
  });
}

/** An action whose prompt was never answered has no outcome, and so no row. */
export function decisionRows(
  participant_id: string,
  state: SessionState,
  day: readonly MetAction[],
): DecisionRow[] {
  const rows: DecisionRow[] = [];
  const periods = periodStatesOf(state);
  for (const { position, route, reason, response, executed, timing } of state.actions) {
    const action = day[position - 1];
    if (!action || executed === null) continue;
    const row: DecisionRow = {
      participant_id,
      position,
      act: action.act,
      action_id: action.id,
      kind: action.kind,
      categories: action.categories,
      route,
      response,
      executed,
      decision_ms: timing && Math.round(timing.ms),
      reason: reasonText(reason),
      hidden_ms: timing && Math.round(timing.hiddenMs),
      reloads: timing?.reloads ?? null,
      extensions: null,
      period: action.period,
    };
    const cells = periods[action.period - 1]?.cells[position];
    rows.push(cells ? Object.assign(row, cells) : row);
  }
  return rows;
}

export function ruleRows(participant_id: string, state: SessionState): RuleRow[] {
  let sequence = 0;
  return periodStatesOf(state).flatMap(({ ruleChanges }, index) =>
    ruleChanges.map(({ position, change, category, rule, tool, target, recipient, maxAmount }) => ({
      participant_id,
      sequence: ++sequence,
      position,
      change,
      category: category ?? null,
      rule,
      tool: tool ?? null,
      target: target ?? null,
      recipient: recipient ?? null,
      max_amount: maxAmount ?? null,
      period: index + 1,
    })),
  );
}
