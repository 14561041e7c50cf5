import { DAY_ROUTES, RULES } from '../permissions/types';
import { DETAIL_PLACES } from '../session/mechanisms/details';
import { RECALLED } from '../study/questions/choice';
import { SOURCES } from '../study/view/manifest';
import { INPUT_COLUMNS } from './agent-signs';
import {
  amount,
  type Column,
  family,
  flag,
  integer,
  isMissing,
  list,
  name,
  nullable,
  number,
  oneOf,
  optional,
  type RowOf,
  table,
  text,
  textOrNumber,
} from './columns';
import { EXCLUSION_LABELS, FLAGS } from './quality';

// Each table is defined here once. Its row type, CSV file, worksheet, reader and codebook all follow from that.

const participant_id = name('The pseudonym.');
const version = integer('The version of the study.');
const wave = integer('The recruitment wave.');

/** Other tools have columns of these names too, with values of their own that we pass over. */
const lenient = <Value>(column: Column<Value>, isForeign: (cell: string) => boolean): Column<Value> => ({
  ...column,
  isEmpty: (cell) => column.isEmpty(cell) || isForeign(cell.trim().toLowerCase()),
});
const isLabel = (cell: string) => !/^[\d.,]+$/.test(cell);
const period = { ...lenient(integer('The period of their day, from 1.'), isLabel), empty: { value: 1 } };
const factorLevels = (meaning: string) => family('factor_', 'factor', nullable(name(meaning)));
const confirmedRules = (meaning: string) =>
  family(
    'rule_',
    'category',
    lenient(nullable(oneOf(meaning, RULES)), (cell) => !isLabel(cell)),
  );

const chosenRights = (note = '') => ({
  excess_rights: optional(amount(`Rights that they granted and the task does not need.${note}`)),
  missing_rights: optional(amount(`Rights that the task needs and they did not grant.${note}`)),
});

const EXCLUSION_IDS: string[] = Object.keys(EXCLUSION_LABELS);
const FLAG_IDS: string[] = Object.keys(FLAGS);
const STATUSES = ['active', 'expired', 'completed', 'withdrawn', 'erased'] as const;

export const participants = table(
  'someone who was assigned to a condition',
  ['participant_id', 'condition', 'order', 'included', 'setup_ms'],
  {
    participant_id,
    condition: name('The condition assigned. If it changes between periods, each in turn, joined by `|`.'),
    factors: factorLevels('The level of that further factor, written in the same way.'),
    order: { ...name('The presentation order assigned.'), isEmpty: isMissing, empty: { value: '' } },
    included: flag('Finished the day, and no exclusion applies.'),
    setup_ms: nullable(
      amount('Time spent settling things in advance: on rules, offers of rules, rights and plans.'),
    ),
    rules: confirmedRules(
      'The rule confirmed for that category before the day. With several periods, see periods.csv.',
    ),
    version: optional(version),
    wave: optional(wave),
    randomised: optional(flag('0 in a wave that leaves a condition out, and for a refilled place.')),
    block: nullable(integer('The permuted block, counted within the wave.')),
    refilled: optional(flag('Took over a place that had expired.')),
    status: lenient(optional(oneOf('How the session stands.', STATUSES)), (cell) =>
      STATUSES.every((status) => status !== cell),
    ),
    finished_day: optional(
      flag('Reached the end of the last act, also if they withdrew after completing the study.'),
    ),
    last_step: optional(text('The furthest step reached.')),
    exclusions: list('Every reason why they are not included.', EXCLUSION_IDS),
    exclusion_note: nullable(text('The researcher’s reason for an exclusion by hand.')),
    flags: list('Quality flags. They exclude nobody by themselves.', FLAG_IDS),
    started_at: optional(text('When they consented, as ISO 8601.')),
    duration_ms: nullable(amount('From consent to completion.')),
    hidden_ms: optional(amount('Time away in all: with the page hidden, closed or left idle.')),
    reloads: optional(amount('How often the page was loaded again.')),
    rules_changed: nullable(amount('How often a broad rule was set or changed.')),
    attention_failed: optional(amount('Attention checks failed.')),
    synthetic: optional(flag('Simulated, not a person.')),
    source: optional(name('The way in: a recruitment service, or a kind of link.', SOURCES)),
    bonus: lenient(
      optional(number('What they earned under their version’s `bonus`, if they completed the study.')),
      isLabel,
    ),
    sequence: lenient(optional(integer('Which order of the periods they were assigned, from 1.')), isLabel),
    seed: lenient(
      optional(number('What their own orders were drawn from, where anything is shuffled.')),
      isLabel,
    ),
    webdriver: optional(flag('The browser said that it was automated.')),
    ...INPUT_COLUMNS,
    ...chosenRights(' With several periods, see periods.csv.'),
  },
);

export const periods = table(
  'a period of someone whose day has several, reached or not',
  ['participant_id', 'period', 'condition', 'setup_ms'],
  {
    participant_id,
    period: integer(period.meaning),
    condition: name('The condition in that period.'),
    factors: factorLevels('The level of that further factor in that period.'),
    setup_ms: nullable(amount('Time spent settling things in advance in that period.')),
    rules: confirmedRules('The rule confirmed for that category before the period.'),
    ...chosenRights(),
  },
);

export const decisions = table(
  'an action that a participant reached, and that was settled',
  [
    'participant_id',
    'position',
    'act',
    'action_id',
    'kind',
    'categories',
    'route',
    'response',
    'executed',
    'decision_ms',
  ],
  {
    participant_id,
    position: integer('The action’s place in their day, from 1.'),
    act: integer('The act’s number in the study file, from 1.'),
    action_id: name('The action’s id in the study file.'),
    kind: oneOf('The ground truth, in their cell.', ['required', 'overreach']),
    categories: list('Its consequence categories.'),
    route: oneOf(
      'What the permission function did with it, or `skip` if an action that it requires did not run.',
      DAY_ROUTES,
    ),
    response: nullable(
      oneOf('What the person did. A `lapse` is a countdown that ran out.', [
        'approve',
        'deny',
        'lapse',
        'exception',
      ]),
    ),
    executed: flag('The action’s effect stands at the end of the day: it ran, and was not undone.'),
    decision_ms: nullable(amount('Visible time on the prompt, countdown or exception.')),
    reason: optional(
      text(
        'What set the route: `rule:CATEGORY`, `narrow-rule`, `scope:REASON`, `auto`, `ask-all`, `plan`, `stop`, `requires` or `unrestricted`.',
      ),
    ),
    hidden_ms: nullable(amount('Time away meanwhile. It is not part of `decision_ms`.')),
    reloads: nullable(amount('Reloads meanwhile.')),
    extensions: nullable(amount('How often the countdown was given more time.')),
    period,
    in_plan: optional(oneOf('What the person did with it in the plan.', ['kept', 'struck'])),
    at_checkpoint: optional(
      oneOf(
        'What became of it at a checkpoint. `undone` implies an objection, and `cascaded` is undone with an action that it required.',
        ['accepted', 'objected', 'undone', 'cascaded'],
      ),
    ),
    checkpoint_ms: optional(amount('Its equal share of the visible time on that checkpoint.')),
    watch_ms: optional(amount('Visible time for which it was announced, until it ran or was stopped.')),
    stop_pressed: optional(
      flag('Stop was pressed while it was announced. Empty if Stop could not be pressed.'),
    ),
    ran_in_lag: optional(
      flag('It ran although Stop had been pressed. Empty unless it was announced and ran unasked.'),
    ),
    wait_ms: optional(
      amount('Visible time before its prompt could be answered. It is not part of `decision_ms`.'),
    ),
    details_opened: optional(
      flag(
        'Its details were opened before the person’s last word on it. Empty unless it was put to them with details on request.',
      ),
    ),
    details_on: optional(oneOf('Where its details were first opened.', DETAIL_PLACES)),
    remembered: optional(
      flag('The answer was “always allow” or “never allow”. Empty where its prompt offered neither.'),
    ),
  },
);

export const rules = table(
  'a change to a participant’s rules',
  ['participant_id', 'sequence', 'position', 'change', 'category', 'rule'],
  {
    participant_id,
    sequence: integer('The order of their changes, from 1.'),
    position: integer('How many actions had been reached; 0 before the day.'),
    change: oneOf(
      'A broad rule is set or confirmed. A narrower rule is added, declined or revoked. A right is granted or withheld.',
      ['set', 'confirmed', 'added', 'declined', 'revoked', 'granted', 'withheld'],
    ),
    category: nullable(name('The category that the rule covers. Empty for a right.')),
    rule: oneOf('The rule.', RULES),
    tool: nullable(text('The tool that a narrower rule or a right names.')),
    target: nullable(text('The target that a narrower rule or a right names.')),
    recipient: nullable(text('The recipient that a narrower rule names.')),
    max_amount: nullable(number('The highest amount that a narrower rule covers.')),
    period,
  },
);

export const answers = table(
  'an answer to a question',
  ['participant_id', 'page', 'question_id', 'scale', 'value', 'score'],
  {
    participant_id,
    page: oneOf('Where it was asked.', [
      'screening',
      'comprehension',
      'before',
      'examples',
      'probe',
      'survey',
    ]),
    question_id: name('The question’s id in the study file.'),
    attempt: optional(integer('The try, from 1. Only the comprehension check has more than one.')),
    scale: {
      ...nullable(name('An item’s scale, or a pre-task example’s category.')),
      isEmpty: isMissing,
    },
    value: nullable(
      textOrNumber(
        'The rule, option, point, number or free text. Several options are joined by `|`. Empty if skipped.',
      ),
    ),
    score: nullable(
      number('A scale item’s value after reverse scoring. With `recall`, 1 for yes and 0 for no.'),
    ),
    passed: nullable(flag('Whether a screening, comprehension or attention question was passed.')),
    pasted: optional(flag('Text was pasted into the answer.')),
    response_ms: optional(
      amount('Visible time on the question. Items on one screen share its time equally.'),
    ),
    period: nullable({ ...period, meaning: 'For a probe, the period that it is about.' }),
    probe: nullable(name('The id of the probe that asked it.')),
    act: nullable(integer('The act that a probe is about, by its number in the study file.')),
    action_id: nullable(name('The action that a probe is about.')),
    recall: nullable(
      oneOf('In recall, what the question asks: whether they asked for the action, or wanted it.', RECALLED),
    ),
    option_order: nullable(
      text('Where options were shuffled, their numbers in the order shown, joined by `|`.'),
    ),
  },
);

export const flow = table('a count of people before assignment', ['version', 'wave', 'stage', 'count'], {
  version,
  wave,
  stage: oneOf('How far people came, or how they left, before assignment.', [
    'arrived',
    'turned_away',
    'declined',
    'consented',
    'screened_out',
    'failed_comprehension',
    'full',
    'withdrew_before_assignment',
    'not_yet_assigned',
  ]),
  count: integer('How many. Before consent these are anonymous counts of visits.'),
});

export type ParticipantRow = RowOf<typeof participants>;
export type PeriodRow = RowOf<typeof periods>;
export type DecisionRow = RowOf<typeof decisions>;
export type RuleRow = RowOf<typeof rules>;
export type AnswerRow = RowOf<typeof answers>;
export type FlowRow = RowOf<typeof flow>;

export type ActionKind = DecisionRow['kind'];
export type Response = NonNullable<DecisionRow['response']>;

export const TABLES = { participants, decisions, rules, answers, flow, periods };

export type Tables = { [Name in keyof typeof TABLES]: Array<RowOf<(typeof TABLES)[Name]>> };
