import { countOf, sumOf } from '../collections';
import { InputError } from '../input-error';
import type { SessionRecord } from '../session/record';
import { replay } from '../session/replay';
import { stepOf } from '../session/screen';
import { seedOf } from '../session/seeded';
import { dayOrderOf, openView } from '../session/shuffle';
import type { SessionState } from '../session/state';
import { questionsOf } from '../study/asked';
import { earnedCents } from '../study/bonus';
import { publishedDayOf } from '../study/design/day';
import { placeOf } from '../study/design/design';
import type { Study } from '../study/schema';
import { commonView, placeView } from '../study/view/views';
import { agentSigns, NO_INPUT, summariseInput } from './agent-signs';
import { answersTo, isFailedAttentionCheck, isStraightLined } from './answer-rows';
import { asColumns, levelsInTurn } from './periods';
import {
  exclusionsUnder,
  type FlagId,
  flagsOf,
  hasIdleTime,
  medianDecisionMs,
  type Signals,
} from './quality';
import type { DecisionRow, ParticipantRow, PeriodRow, RuleRow } from './rows';
import { decisionRows, periodRows, ruleRows } from './session-rows';
import type { Answer } from './shared-rows';

export type StudyVersions = ReadonlyMap<number, Study>;

export interface SessionTables {
  /** Null for someone who was never assigned, or came by a test link; they have no other rows either. */
  participant: ParticipantRow | null;
  /** Empty for a day of one period. */
  periods: PeriodRow[];
  decisions: DecisionRow[];
  rules: RuleRow[];
  answers: Answer[];
  /** The time taken over each of them. */
  answerMs: number[];
  lastStep: string;
  flags: FlagId[];
  /** Each sign of a browser agent that it shows, in words. */
  agentSigns: readonly string[];
  /** Why the log is impossible, if it is. */
  problem: string | null;
}

/**
 * Returns the function that turns one stored session into its rows. It builds each arm's view once. `reached` is the
 * state that the whole log leads to, where that is known.
 */
export function sessionTabulator(versions: StudyVersions) {
  const arms = new Map<string, Arm>();
  return (record: SessionRecord, reached?: SessionState): SessionTables => {
    const key = `${record.version} ${record.condition} ${record.order}`;
    const arm = arms.get(key) ?? armOf(versions, record);
    arms.set(key, arm);
    return tabulateSession(record, arm, reached);
  };
}

type Arm = ReturnType<typeof armOf>;

function armOf(versions: StudyVersions, { version, condition, order, participant_id }: SessionRecord) {
  const study = versions.get(version);
  if (!study)
    throw new InputError(`Session ${participant_id} took version ${version}, whose study file is missing.`);
  const place = placeOf(study, condition, order);
  if (!place && condition !== null)
    throw new InputError(
      `Session ${participant_id} was assigned ${condition} in ${order}, which version ${version} does not have.`,
    );
  const questions = new Map(questionsOf(study, condition).map((placed) => [placed.key, placed]));
  return {
    study,
    place,
    cell: asColumns(levelsInTurn(place?.cells.map(({ levels }) => levels) ?? [])),
    common: commonView(study),
    published: place ? placeView(study, place) : null,
    day: place ? publishedDayOf(study, place).actions : [],
    questions,
    answersOf: answersTo(questions),
  };
}

function tabulateSession(record: SessionRecord, arm: Arm, reached?: SessionState): SessionTables {
  const { participant_id, status } = record;
  const { study, place, common, published, day, questions } = arm;
  const view = openView(common, published, seedOf(participant_id));
  const { state, problem } = reached ? { state: reached, problem: null } : replay(view, record.events);
  const own = published?.shuffle && dayOrderOf(published, view.seed);
  const met = own ? own.positions.flatMap((at) => day[at - 1] ?? []) : day;
  const periods = place ? periodRows(participant_id, state, place, study, day) : [];
  const decisions = decisionRows(participant_id, state, met);
  const { answers, answerMs } = arm.answersOf(view, state, { actions: met, acts: own?.acts });
  const input = common.countsClicks ? summariseInput(record.events, state) : NO_INPUT;
  const signals: Signals = {
    attentionFailed: answers.filter(isFailedAttentionCheck).length,
    durationMs:
      status === 'completed' && record.finished_at
        ? Date.parse(record.finished_at) - Date.parse(record.started_at)
        : null,
    medianDecisionMs: medianDecisionMs(decisions),
    hiddenMs: Math.round(state.hiddenMs),
    idle: periods.some((row) =>
      hasIdleTime(
        row,
        periods.length > 1 ? decisions.filter(({ period }) => period === row.period) : decisions,
      ),
    ),
    straightLined: isStraightLined(state, questions),
    pasted: answers.some(({ pasted }) => pasted),
    automated: state.automated,
    agentSigns: agentSigns(input),
    reloads: Math.max(0, state.loads - 1),
    staleEvents: record.stale_events,
    impossibleLog: problem !== null,
  };
  const isTombstone = status === 'withdrawn' || status === 'erased';
  const flags = isTombstone ? [] : flagsOf(signals, study);
  const lastStep = isTombstone ? status : (stepOf(view, state)?.id ?? 'finish');
  const review = { lastStep, flags, agentSigns: signals.agentSigns, problem };
  if (!place || record.test === 'link')
    return { participant: null, periods: [], decisions: [], rules: [], answers: [], answerMs: [], ...review };

  const exclusions = [
    record.test === 'marked' && 'test',
    record.test === 'preview' && 'likely_preview',
    isTombstone ? status : problem ? 'impossible_log' : !state.dayFinished && 'unfinished',
    record.exclusion_note !== null && 'manual',
  ].filter((reason) => reason !== false);
  const rules = ruleRows(participant_id, state);
  const only = periods.length === 1 ? periods[0] : undefined;
  const setUp = periods.filter(({ setup_ms }) => setup_ms !== null);
  const row: ParticipantRow = {
    participant_id,
    condition: arm.cell.condition,
    factors: arm.cell.factors,
    order: place.order,
    included: exclusions.length === 0,
    setup_ms: setUp.length > 0 ? sumOf(setUp, ({ setup_ms }) => setup_ms) : null,
    rules: only?.rules ?? {},
    version: record.version,
    wave: record.wave,
    source: record.source,
    randomised: record.randomised && !record.refilled,
    block: record.block,
    refilled: record.refilled,
    status: isTombstone || status === 'completed' || status === 'expired' ? status : 'active',
    finished_day: state.dayFinished || record.ended_as === 'completed',
    last_step: lastStep,
    exclusions,
    exclusion_note: record.exclusion_note,
    flags,
    started_at: record.started_at,
    duration_ms: signals.durationMs,
    hidden_ms: signals.hiddenMs,
    reloads: signals.reloads,
    rules_changed: place.cells.some((cell) => cell.rules)
      ? countOf(rules, ({ change }) => change === 'set')
      : null,
    attention_failed: signals.attentionFailed,
    synthetic: record.synthetic,
    bonus:
      study.bonus && status === 'completed' && !problem
        ? earnedCents(study.bonus, decisions) / 100
        : undefined,
    sequence: place.sequence,
    seed: view.seed,
    excess_rights: only?.excess_rights,
    missing_rights: only?.missing_rights,
    ...input,
  };
  row.exclusions = exclusionsUnder(study.exclusions, row, decisions);
  row.included = row.exclusions.length === 0;
  row.webdriver =
    state.automated &&
    record.events.some((event) => event?.type === 'opened' && event.device?.webdriver === true);
  return {
    participant: row,
    periods: only ? [] : periods,
    decisions,
    rules,
    answers,
    answerMs,
    ...review,
  };
}
