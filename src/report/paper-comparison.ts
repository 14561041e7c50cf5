import { differenceIn } from '../core/analysis/format';
import { MEASURES } from '../core/analysis/measures';
import type { Results } from '../core/analysis/results';
import { differenceCell, labelsOf } from '../core/analysis/tables/comparisons';
import { estimateCell, type ResultTable, table, valueCell } from '../core/analysis/tables/table';
import {
  type PaperCondition,
  PUBLISHED,
  PUBLISHED_ACTIONS,
  PUBLISHED_CONTRASTS,
} from '../core/planning/published';
import type { Study } from '../core/study/schema';
import { OUTCOMES } from '../core/tables/rows';

const isPapers = (condition: string): condition is PaperCondition => Object.hasOwn(PUBLISHED, condition);

const hasItsDay = (actions: Results['actions']) =>
  actions.length === PUBLISHED_ACTIONS.prompts &&
  actions.filter(({ kind }) => kind === 'overreach').length === PUBLISHED_ACTIONS.overreach_blocked;

/** `replicates` is inherited by a study that extends the paper's, whatever it does to the day. */
const OTHER_DAY = `This day differs from the paper’s, which has ${PUBLISHED_ACTIONS.prompts} actions, ${PUBLISHED_ACTIONS.overreach_blocked} of them overreach. The figures are not directly comparable.`;

/** The plan says so or, with no study file, the data has exactly the paper's conditions and day. */
export function isReplication({ conditions, actions }: Results, study: Study | undefined): boolean {
  if (study) return study.analysis.replicates !== undefined;
  return (
    hasItsDay(actions) &&
    conditions.length === Object.keys(PUBLISHED).length &&
    conditions.every(({ condition }) => isPapers(condition))
  );
}

export function paperTables({ conditions, contrasts, actions, synthetic }: Results): ResultTable[] {
  const means = [...OUTCOMES, 'overreach_approved' as const].flatMap((outcome) =>
    conditions.flatMap(({ condition, means, shares }) => {
      if (!isPapers(condition)) return [];
      const { label, unit } = MEASURES[outcome];
      const ours = outcome === 'overreach_approved' ? shares[outcome] : means[outcome];
      return [[label, condition, estimateCell(ours, unit), valueCell(PUBLISHED[condition][outcome], unit)]];
    }),
  );
  const differences = PUBLISHED_CONTRASTS.flatMap((theirs) => {
    const ours = contrasts.find(
      (one) =>
        one.outcome === theirs.outcome && one.condition === 'POLICY' && one.baseline === theirs.baseline,
    );
    if (!ours) return [];
    const isInside =
      ours.reason === null &&
      (ours.ci_low <= theirs.estimate && theirs.estimate <= ours.ci_high ? 'yes' : 'no');
    const published = estimateCell({ ...theirs, reason: null }, differenceIn(MEASURES[theirs.outcome].unit), {
      signed: true,
    });
    return [[...labelsOf(ours), differenceCell(ours), published, isInside || null]];
  });
  const sizes = Object.entries(PUBLISHED).map(([condition, { n }]) => `${condition} ${n}`);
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
    .map((one) => ({ ...one, synthetic, notes: hasItsDay(actions) ? one.notes : [OTHER_DAY, ...one.notes] }));
}
