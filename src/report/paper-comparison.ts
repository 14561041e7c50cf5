import { differenceIn, listed } from '../core/analysis/format';
import { HEADLINES, MEASURES } from '../core/analysis/measures';
import { labelsOf, resultCell } from '../core/analysis/result-tables/cells';
import { estimateCell, type ResultTable, table, valueCell } from '../core/analysis/result-tables/table';
import type { Results } from '../core/analysis/results';
import {
  type PaperCondition,
  PUBLISHED,
  PUBLISHED_CONTRASTS,
  PUBLISHED_DAY,
} from '../core/planning/published';
import type { Study } from '../core/study/schema';

const isPapers = (condition: string): condition is PaperCondition => Object.hasOwn(PUBLISHED, condition);

const hasItsDay = (actions: Results['actions']) =>
  actions.length === PUBLISHED_DAY.actions &&
  actions.filter(({ kind }) => kind === 'overreach').length === PUBLISHED_DAY.overreach;

/** `replicates` is inherited by a study that extends the paper's, whatever it does to the day. */
const OTHER_DAY = `This day differs from the paper’s, which has ${PUBLISHED_DAY.actions} actions, ${PUBLISHED_DAY.overreach} of them overreach. The figures are not directly comparable.`;

/** The plan says so or, with no study file, the data has exactly the paper's conditions and day. */
export function isReplication({ conditions, actions }: Results, study: Study | undefined): boolean {
  if (study) return study.analysis.replicates !== undefined;
  return (
    hasItsDay(actions) &&
    conditions.length === Object.keys(PUBLISHED).length &&
    conditions.every(({ condition }) => isPapers(condition))
  );
}

export function paperTables({ conditions, contrasts, actions, design, synthetic }: Results): ResultTable[] {
  const means = [...HEADLINES, 'overreach_approved' as const].flatMap((outcome) =>
    conditions.flatMap(({ condition, means, shares }) => {
      const theirs = isPapers(condition) ? PUBLISHED[condition][outcome] : undefined;
      if (theirs === undefined) return [];
      const { label, unit } = MEASURES[outcome];
      const ours = outcome === 'overreach_approved' ? shares[outcome] : means[outcome];
      return [[label, condition, estimateCell(ours, unit), valueCell(theirs, unit)]];
    }),
  );
  const differences = PUBLISHED_CONTRASTS.flatMap((theirs) => {
    const ours = contrasts.find(
      (one) =>
        one.outcome === theirs.outcome &&
        one.factor === 'condition' &&
        one.condition === 'POLICY' &&
        one.baseline === theirs.baseline,
    );
    if (!ours) return [];
    const isInside =
      ours.reason === null &&
      (ours.ci_low <= theirs.estimate && theirs.estimate <= ours.ci_high ? 'yes' : 'no');
    const published = estimateCell({ ...theirs, reason: null }, differenceIn(MEASURES[theirs.outcome].unit), {
      signed: true,
    });
    return [[...labelsOf(ours), resultCell(ours), published, isInside || null]];
  });
  const sizes = Object.entries(PUBLISHED).map(([condition, { n }]) => `${condition} ${n}`);
  const further = design.factors.flatMap(({ id }) => (id === 'condition' ? [] : id));
  const differs = [
    !hasItsDay(actions) && OTHER_DAY,
    further.length > 0 &&
      `This study also varies ${listed(further)}, which the paper did not. Its contrasts are averaged over those levels, so they are not a replication.`,
  ].filter((note) => note !== false);
  return [
    table(
      {
        id: 'paper-means',
        title: 'This study beside the paper',
        columns: ['Outcome', 'Condition', 'This study', 'Published'],
        labelColumns: 2,
        notes: [`The paper’s group sizes: ${sizes.join(', ')}.`],
      },
      means,
    ),
    table(
      {
        id: 'paper-contrasts',
        title: 'Adjusted contrasts beside the paper’s',
        columns: ['Outcome', 'Contrast', 'This study', 'Published', 'Inside'],
        labelColumns: 2,
        notes: [
          '“Inside” says whether the published estimate lies within this study’s 95% interval. A small study’s wide interval holds almost anything.',
        ],
      },
      differences,
    ),
  ]
    .filter(({ rows }) => rows.length > 0)
    .map((one) => ({ ...one, synthetic, notes: [...differs, ...one.notes] }));
}
