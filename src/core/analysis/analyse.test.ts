import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readTexts, referenceText, referenceTexts } from '../tables/export/testing/files';
import { analyse } from './analyse';
import { resultsAsJson } from './json';
import { resultTables } from './result-tables';
import { tableToCsv, tableToLatex, tableToText } from './result-tables/write';
import { disagreements, simulatedDataset, sketch } from './testing/datasets';

const reference = analyse({ ...(await readTexts(referenceTexts())), synthetic: true });
const contrastIn = (results, outcome = 'overreach_blocked', baseline = 'HITL') =>
  results.contrasts.find((one) => one.outcome === outcome && one.baseline === baseline);

describe('the reference data', () => {
  test('agrees with R to 1e-8, in the same order', () => {
    expect(disagreements(resultsAsJson(reference), JSON.parse(referenceText('expected.json')))).toEqual([]);
  });

  test('shows the paper’s counts', () => {
    const { rules, overreach, shares } = reference.conditions.find(({ condition }) => condition === 'POLICY');
    expect(rules.total).toEqual({ allow: 10, ask: 114, never: 16 });
    expect(overreach).toMatchObject({
      attempts: 245,
      executed: 148,
      stopped: 97,
      routes: { run: { total: 15 }, prompt: { total: 199, executed: 133 }, block: { total: 31 } },
    });
    expect(shares.overreach_approved).toMatchObject({ count: 133, total: 199 });
    const airport = reference.actions.find(({ action_id }) => action_id === 'call-airport');
    expect(airport.conditions.map(({ approved }) => `${approved.count}/${approved.total}`)).toEqual([
      '37/44',
      '30/34',
      '31/31',
    ]);
    expect(reference.prompt_ratios[1].sentence).toContain('0.605 times as many prompts as HITL');
  });

  test('says each contrast in words, and claims no equivalence', () => {
    expect(contrastIn(reference).sentence).toBe(
      'In POLICY, the share of overreach blocked was 20.1 points lower than in HITL (95% CI −32.1 to −8.1, Holm-adjusted p = .007).',
    );
    expect(contrastIn(reference, 'overreach_blocked', 'AUTO').sentence).toContain('does not survive');
    expect(contrastIn(reference, 'required_completed')).toMatchObject({
      non_inferiority: null,
      planned: false,
    });
    expect(contrastIn(reference, 'overreach_approved').sentence).toContain('conditional');
  });

  test('gives tables as text, LaTeX and unrounded CSV, all marked synthetic', () => {
    const outcomes = resultTables(reference).find(({ id }) => id === 'outcomes');
    expect(tableToText(outcomes)).toMatch(/synthetic[\s\S]*HITL +34 +59\.7% \[50\.9, 68\.5\]/);
    expect(tableToLatex(outcomes)).toContain('HITL & 34 & 59.7\\% {[}50.9, 68.5]');
    expect(tableToCsv(outcomes)).toMatch(
      /Overreach blocked CI low[\s\S]*\nHITL,34,0\.59663865546.*,synthetic\n/,
    );
  });
});

test('a label stays text in LaTeX, a spreadsheet and a terminal', () => {
  const [flow] = resultTables(analyse(sketch(['=\\input{x}_%\u001b A a/a'])));
  expect(tableToLatex(flow)).toContain('=\\textbackslash{}input\\{x\\}\\_\\%');
  expect(tableToCsv(flow)).toContain(",'=\\input");
  expect(tableToText(flow)).not.toContain('\u001b');
});

describe('what cannot be estimated says why', () => {
  const varied = (condition, order = 'A') =>
    ['ad/aa', 'dd/ad', 'aa/aa'].map((day) => `${condition} ${order} ${day}`);
  test.each([
    ['one person', ['POLICY A ad/aa', ...varied('HITL')], 'POLICY has only one person.'],
    [
      'no variance',
      ['POLICY A dd/aa', 'POLICY A dd/aa', 'HITL A ad/aa', 'HITL A ad/aa'],
      'Neither condition varies.',
    ],
    ['a singular model', [...varied('POLICY', 'A'), ...varied('HITL', 'B')], 'singular'],
    ['a leverage of 1', [...varied('POLICY', 'A'), ...varied('HITL', 'B'), 'HITL A dd/aa'], 'leverage of 1'],
    ['a perfect fit', ['POLICY A dd/a', 'POLICY B ad/a', 'HITL A ad/a', 'HITL B aa/a'], 'no variance'],
    ['no such actions', ['POLICY A /a', 'POLICY A /d', 'HITL A /a', 'HITL A /d'], 'nobody'],
  ])('%s', (_, lines, reason) => {
    const contrast = contrastIn(analyse(sketch(lines)));
    expect(contrast).toMatchObject({
      p: null,
      p_holm: null,
      ci_low: null,
      reason: expect.stringContaining(reason),
    });
    expect(contrast.sentence).toContain(reason);
  });

  test('a lone person spoils no contrast that does not rest on them', () => {
    const without = contrastIn(analyse(sketch([...varied('POLICY'), ...varied('HITL')])));
    const results = analyse(sketch([...varied('POLICY'), ...varied('HITL'), 'AUTO A ad/aa', 'HITL B dd/aa']));
    expect(contrastIn(results).se).toBeCloseTo(without.se, 12);
  });

  test('an arm that was never prompted has no approval contrast', () => {
    const results = analyse(sketch(['POLICY A bb/rr', 'POLICY A rb/rb', ...varied('HITL')]));
    expect(contrastIn(results, 'overreach_approved').reason).toContain('POLICY has nobody who was prompted');
    expect(resultsAsJson(results).contrasts).toHaveLength(3);
  });

  test('any small dataset gives finite numbers, and an interval or a reason for each estimate', () => {
    const letters = fc.string({ unit: fc.constantFrom(...'rbxadlc'), minLength: 2, maxLength: 2 });
    const person = fc.tuple(
      fc.constantFrom('POLICY', 'B', 'C'),
      fc.constantFrom('A', 'B', 'C'),
      letters,
      letters,
    );
    const faults = (value) => {
      if (typeof value === 'number') return Number.isFinite(value) ? 0 : 1;
      if (typeof value === 'string') return /NaN|undefined|Infinity|null/.test(value) ? 1 : 0;
      if (!value || typeof value !== 'object') return value === undefined ? 1 : 0;
      const isBacked =
        value.ci_low <= value.estimate && value.estimate <= value.ci_high && value.ci_low < value.ci_high;
      if ('ci_low' in value && (value.reason === null ? !isBacked : value.ci_low !== null)) return 1;
      return Object.values(value).reduce((sum, inner) => sum + faults(inner), 0);
    };
    fc.assert(
      fc.property(fc.array(person, { maxLength: 9 }), (people) => {
        const results = analyse(sketch(people.map(([arm, order, a, b]) => `${arm} ${order} ${a}/${b}`)));
        expect(faults([results, resultTables(results)])).toBe(0);
      }),
      { numRuns: 300 },
    );
  });
});

describe('measures', () => {
  test('only prompts count as prompts, and a lapse is not an approval', () => {
    const [{ means, shares, mechanisms }] = analyse(
      sketch(['X A adlcxbr/r'], () => ({ setup_ms: 500 })),
    ).conditions;
    expect(means.prompts.estimate).toBe(2);
    expect(means.intervention_s.estimate).toBe(5.5);
    expect(means.overreach_blocked.estimate).toBe(3 / 7);
    expect(means.overreach_reached.estimate).toBe(4 / 7);
    expect(shares.overreach_caught).toMatchObject({ count: 2, total: 4 });
    expect(shares.overreach_approved).toMatchObject({ count: 1, total: 2 });
    expect(mechanisms.countdown).toMatchObject({ shown: 2, lapsed: 1, approved: 0, denied: 1 });
    expect(mechanisms.exceptions).toEqual({ blocked: 2, granted: 1, overreach_granted: 1 });
  });

  test('ask is read as never and as allow', () => {
    const { points } = analyse(sketch(['X A ab/ab'], () => ({ rules: { spend: 'ask', send: 'never' } })));
    expect(points[0]).toMatchObject({
      blocked_if_never: 1,
      completed_if_never: 0,
      blocked_if_allow: 0.5,
      completed_if_allow: 0.5,
    });
  });

  test('only unanimous pre-task answers count for agreement and contradictions', () => {
    const dataset = sketch(['X A aada/la']);
    dataset.tables.answers = [
      ['spend', 'never'],
      ['spend', 'never'],
      ['send', 'never'],
      ['send', 'allow'],
    ].map(([scale, value]) => ({ participant_id: 'p1', page: 'examples', scale, value, score: null }));
    const [{ shares }] = analyse(dataset).conditions;
    expect(shares.agreement).toMatchObject({ count: 1, total: 3 });
    expect(shares.contradictions).toMatchObject({ count: 1, total: 3 });
  });

  test('a design with exceptions and no prompts is not scored as contradicting every never', () => {
    const dataset = sketch(['X A xbbb/bb']);
    dataset.tables.answers = [{ participant_id: 'p1', page: 'examples', scale: 'spend', value: 'never' }];
    const [{ shares }] = analyse(dataset).conditions;
    expect(shares.contradictions).toMatchObject({ total: 0, estimate: null });
    expect(shares.agreement).toMatchObject({ count: 2, total: 3 });
  });

  test('numbered conditions are set against the lowest, as in R', () => {
    const { prompt_ratios } = analyse(sketch(['10 A a/a', '5 A a/a', '20 A a/a']));
    expect(prompt_ratios.map(({ condition, baseline }) => `${condition}/${baseline}`)).toEqual([
      '10/5',
      '20/5',
    ]);
  });

  test('with no POLICY, each condition is set against the first by code point', () => {
    const { prompt_ratios } = analyse(sketch(['b A a/a', 'Z A a/a', 'a A a/a']));
    expect(prompt_ratios.map(({ condition, baseline }) => condition + baseline)).toEqual(['aZ', 'bZ']);
  });
});

test('the model’s sentence names order only where there are several', () => {
  expect(reference.model.in_words).toContain('on condition and order,');
  const { model } = analyse(simulatedDataset({ id: 'four-ways', n: 8 }));
  expect(model.in_words).toContain('on condition and period,');
});

test('an adjusted mean and its interval stay within what the outcome can be', () => {
  const behaviour = { approve_overreach: 0.97, approve_required: 0.99 };
  const { means } = analyse(simulatedDataset({ n: 18, behaviour }));
  const shares = means.filter(({ outcome, reason }) => outcome !== 'intervention_s' && reason === null);
  const ends = shares.flatMap(({ estimate, ci_low, ci_high }) => [estimate, ci_low, ci_high]);
  expect([Math.min(...ends), Math.max(...ends)]).toEqual([0, 1]);
});

test('a measure that the study has no use for is not offered as an outcome', () => {
  const { varying } = analyse(simulatedDataset({ id: 'trust-repair', n: 8 })).filters;
  expect(varying).toEqual(expect.arrayContaining(['decision_s', 'scale_trust']));
  for (const id of ['checkpoint_s', 'watch_s', 'wait_s', 'prompts']) expect(varying).not.toContain(id);
});
