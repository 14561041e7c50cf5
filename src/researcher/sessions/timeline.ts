import { REPORTED, ROUTE_FACTS } from '../../core/analysis/mechanisms';
import { narrowText } from '../../core/analysis/mechanisms/narrower';
import type { AnswerValue, LoggedEvent } from '../../core/session/events';
import type { Part } from '../../core/session/mechanisms';
import { armIn, periodOf } from '../../core/session/periods';
import { reduce } from '../../core/session/reduce';
import { type Screen, screenOf, stepOf } from '../../core/session/screen';
import {
  ImpossibleEvent,
  INITIAL_STATE,
  type ReachedAction,
  type SessionState,
} from '../../core/session/state';
import type { ArmView, PlaceView, QuestionView, SessionView } from '../../core/study/view/types';
import { formatDuration } from '../../ui/format';
import { stepName } from '../live/steps';

export interface Entry {
  seq: number;
  t: number;
  period?: number;
  step: string;
  what: string;
  detail?: string;
  /** What to replay: for a choice the screen that it was made on, and otherwise the screen that it led to. */
  shown: SessionState;
  event: LoggedEvent;
}

interface Context {
  view: SessionView;
  screen: Screen;
  before: SessionState;
  after: SessionState;
}

type Told = [what: string, detail?: string];

const RESPONSES = Object.assign(
  { approve: 'Approved', deny: 'Denied' },
  ...REPORTED.map(({ responses }) => responses),
);
const OWN_EVENTS: Record<
  Part<'event'>['type'],
  (event: LoggedEvent, before: SessionState, arm: ArmView) => Told
> = Object.assign({}, ...REPORTED.map(({ timeline }) => timeline));
const VERDICTS = {
  pass: 'Passed the check',
  retry: 'Failed the check, with a try left',
  fail: 'Failed the check',
};

const answerText = ({ options }: QuestionView, value: AnswerValue) =>
  [value ?? 'Skipped']
    .flat()
    .map((one) => options?.[Number(one) - 1] ?? one)
    .join(', ');

/** The action or act that the probe on the screen is about. */
function subjectOf({ arm }: SessionView, { probes: [due] }: SessionState) {
  const { position = 0, act = 0 } = due ?? {};
  return (arm?.actions[position - 1] ?? arm?.acts[act - 1])?.title;
}

function reasonText(reason: ReachedAction['reason']) {
  if (reason.by === 'requires') return ', since an action that it requires did not run';
  if (reason.by === 'rule') return ` by the rule ${reason.category}: ${reason.rule}`;
  if (reason.by === 'narrow-rule') return ` by the rule ${narrowText(reason.narrow)}`;
  if (reason.by === 'plan') return ', since it was struck out of the plan';
  if (reason.by === 'stop') return ', since Stop was pressed';
  if (reason.by === 'scope') return ` by the task scope (${reason.scope})`;
  return reason.by === 'auto' ? ' by the frozen verdict' : '';
}

function describe(event: LoggedEvent, { view, screen, before, after }: Context): Told {
  const action = 'position' in event ? view.arm?.actions[event.position - 1]?.title : undefined;
  switch (event.type) {
    case 'opened':
      return [before.loads === 0 ? 'Opened the study' : 'Reloaded the page'];
    case 'paused':
      return ['Left the page'];
    case 'resumed':
      return [`Came back after ${formatDuration(event.hiddenMs)}`];
    case 'continued':
      return ['Continued'];
    case 'practised':
      return [`${RESPONSES[event.response]} the practice action`];
    case 'answered':
      return screen.type === 'question'
        ? [
            `${answerText(screen.question, event.value)}${event.pasted ? ' (pasted)' : ''}`,
            [subjectOf(view, before), screen.question.text].filter(Boolean).join(': '),
          ]
        : ['Answered'];
    case 'graded':
      return [VERDICTS[event.verdict]];
    case 'assigned':
      return ['Was assigned'];
    case 'act_started':
    case 'act_finished':
      return [
        `${event.type === 'act_started' ? 'Started' : 'Finished'} act ${event.act}`,
        view.arm?.acts[event.act - 1]?.title,
      ];
    case 'action_reached': {
      const reached = after.actions.at(-1);
      return [reached ? ROUTE_FACTS[reached.route].taken + reasonText(reached.reason) : 'Reached', action];
    }
    case 'decided': {
      const ms = before.clock.ms + event.ms;
      return [
        `${RESPONSES[event.response]} after ${(ms / 1000).toFixed(1)} s${event.always ? ', and made that a rule' : ''}`,
        action,
      ];
    }
    case 'finished':
      return ['Finished'];
    default: {
      const told = OWN_EVENTS[event.type](event, before, armIn(view.arm as PlaceView, before));
      return told.length > 1 ? told : [told[0], action];
    }
  }
}

/** One entry per event, up to the first that could not have happened, and the state that they end in. */
export function timelineOf(view: SessionView, events: readonly LoggedEvent[]) {
  const entries: Entry[] = [];
  let state = INITIAL_STATE;
  try {
    for (const event of events) {
      const before = state;
      state = reduce(view, before, event);
      const [what, detail] = describe(event, { view, screen: screenOf(view, before), before, after: state });
      entries.push({
        seq: event.seq,
        t: Number(event.t) || 0,
        period: periodOf(stepOf(view, before)),
        step: stepName(stepOf(view, before)?.id ?? 'finish'),
        what,
        detail,
        shown: 'ms' in event || event.type === 'finished' ? before : state,
        event,
      });
    }
  } catch (error) {
    if (!(error instanceof ImpossibleEvent)) throw error;
  }
  return { entries, state };
}
