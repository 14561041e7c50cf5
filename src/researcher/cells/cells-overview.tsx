import { create } from 'zustand';
import { listed } from '../../core/analysis/format';
import { POWER_DEFAULTS } from '../../core/planning/power/defaults';
import { bonusCurrency, highestCents } from '../../core/study/bonus';
import { designOf } from '../../core/study/design/design';
import { sequenceTable } from '../../core/study/design/words';
import { STUDY_LIMITS } from '../../core/study/limits';
import type { Study } from '../../core/study/schema';
import { formatCount, Notice, plural, Stat, Table, TableHead } from '../../ui';
import { NumberField } from '../plan/number-field';
import { budgetOf } from './budget';
import { CellName, CellTag } from './cell-tag';
import { useWorkload } from './use-workload';
import './cells.css';

/** Kept while the tab is open, so that the editor and Publish agree. */
const useRate = create<{ pay: number | null; fee: number | null }>(() => ({
  pay: null,
  fee: POWER_DEFAULTS.fee,
}));

const shown = (digits: number) => {
  const format = new Intl.NumberFormat('en', {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
  return (value?: number) => (value === undefined ? '…' : format.format(value));
};
const [tenths, money] = [shown(1), shown(2)];
const percent = new Intl.NumberFormat('en', { style: 'percent', maximumFractionDigits: 1 }).format;

function layoutOf(study: Study): string {
  const { factors, cells, groups, periods } = designOf(study);
  const each = factors.map(
    ({ id, levels, isWithin }) =>
      `${id} (${levels.length}, ${isWithin ? 'within a person' : 'between people'})`,
  );
  const people =
    periods === 1
      ? 'Each person is in one.'
      : groups.length === 1
        ? 'Each person meets them all, one in each period.'
        : `Each person is in one of ${groups.length} groups, and meets its ${periods} cells in turn.`;
  return `There are ${cells.length} cells, from ${listed(each)}. ${people}`;
}

function Sequences({ study }: { study: Study }) {
  const { columns, rows } = sequenceTable(study);
  return (
    <Table label="Sequences">
      <TableHead names={columns} />
      <tbody>
        {rows.map(([sequence, ...turns]) => (
          <tr key={sequence}>
            <th scope="row">{sequence}</th>
            {turns.map((turn) => (
              <td key={turn}>
                <CellName id={turn} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

/** A design's cells and sequences, with what each asks of people and of the budget. */
export default function CellsOverview({ study }: { study: Study }) {
  const { cells, periods } = designOf(study);
  const workload = useWorkload(study);
  const { pay, fee } = useRate();
  const { places, rows, minutes } = budgetOf(study, workload.cells);
  const ids = cells.map(({ id }) => id);
  const isWrong = (amount: number | null) => amount !== null && amount < 0 && 'This must be 0 or more.';
  const isPriced = pay !== null && !isWrong(pay) && !isWrong(fee);
  const costOf = (people: number, each?: number) =>
    money(each === undefined ? undefined : (people * each * (pay ?? 0) * (1 + (fee ?? 0))) / 60);
  const figures = (share: number, people: number, prompts: string, each?: number) =>
    Object.entries({
      Share: percent(share),
      Places: formatCount(people),
      Prompts: prompts,
      Minutes: tenths(each),
      ...(isPriced && { Cost: costOf(people, each) }),
    });
  const row = (...given: Parameters<typeof figures>) =>
    figures(...given).map(([name, value]) => (
      <td key={name} className="ui-number">
        {value}
      </td>
    ));

  return (
    <div className="ui-stack cells" aria-busy={workload.isBusy}>
      <p>{layoutOf(study)}</p>
      <div className="cells-rate">
        <NumberField
          label="Pay per hour"
          optional
          value={pay}
          error={isWrong(pay)}
          onChange={(next) => useRate.setState({ pay: next })}
        />
        <NumberField
          label="Service fee (%)"
          optional
          percent
          value={fee}
          error={isWrong(fee)}
          onChange={(next) => useRate.setState({ fee: next })}
        />
      </div>
      <div className="cells-totals">
        <Stat
          label="Places to budget for"
          value={formatCount(places)}
          note={`for a target of ${formatCount(study.recruitment.target)}`}
        />
        <Stat
          label="Expected minutes"
          value={tenths(minutes?.mean)}
          note={`people are told ${study.minutes}`}
        />
        {isPriced && (
          <Stat
            label="Cost, with the fee"
            value={costOf(places, minutes?.mean)}
            note={`${costOf(places, study.minutes)} at the stated time`}
          />
        )}
        {study.bonus && (
          <Stat
            label="Bonuses on top, at most"
            value={money((places * highestCents(study, study.bonus) * (1 + (fee ?? 0))) / 100)}
            note={`${bonusCurrency(study)}, with the fee`}
          />
        )}
      </div>
      {workload.hasFailed && (
        <Notice tone="warning">
          The prompts and minutes could not be worked out. Check the connection, and reload the page.
        </Notice>
      )}
      {minutes && Math.round(minutes.longest) > study.minutes && (
        <Notice tone="warning">
          Some people will need about {plural(Math.round(minutes.longest), 'minute')}, and are told{' '}
          {study.minutes}. Pay based on that would be too low.
        </Notice>
      )}
      <Table label="Cells" isLong={rows.length > STUDY_LIMITS.conditions}>
        <TableHead names={['Cell']} numbers={figures(0, 0, '').map(([name]) => name)} />
        <tbody>
          {rows.map(({ cell, share, places: people, prompts, minutes: each }) => (
            <tr key={cell.id}>
              <th scope="row">
                <CellTag id={cell.id} all={ids} />
              </th>
              {row(share, people, tenths(prompts), each)}
            </tr>
          ))}
          {periods > 1 && (
            <tr>
              <th scope="row">Before and after the day</th>
              {row(1, places, '', minutes?.rest)}
            </tr>
          )}
        </tbody>
      </Table>
      <p className="ui-field-hint">
        Share is the part of the target that meets a cell. Prompts (countdowns included) and minutes are for
        one person
        {periods > 1 && ', in that cell’s period'}. They are means over synthetic participants, so check them
        in a pilot. Anyone who drops out is replaced, which takes more places.
      </p>
      {periods > 1 && <Sequences study={study} />}
    </div>
  );
}
