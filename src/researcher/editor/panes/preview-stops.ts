import { placeWith, provoking } from '../../../core/planning/reach';
import { play } from '../../../core/session/play';
import { screenAround } from '../../../core/session/questions';
import { type Screen, stepOf } from '../../../core/session/screen';
import { openView } from '../../../core/session/shuffle';
import type { SessionState } from '../../../core/session/state';
import { questionsOf } from '../../../core/study/asked';
import type { Cell } from '../../../core/study/design/cells';
import { dayOf } from '../../../core/study/design/day';
import type { Place } from '../../../core/study/design/design';
import { MECHANISM_STEPS, mechanismsIn } from '../../../core/study/mechanisms';
import { passingPlayer } from '../../../core/study/passing-player';
import { publishCommon } from '../../../core/study/publish';
import type { Study } from '../../../core/study/schema';
import { ENDINGS } from '../../../core/study/view/manifest';
import type { ProbeView, QuestionsStep } from '../../../core/study/view/types';
import { placeView } from '../../../core/study/view/views';
import type { PreviewStart } from '../../../participant/embed';
import { sentenceCase } from '../../../ui';

/** A place in the participant's path that the preview can jump to. Its id holds while the study is edited. */
export interface Stop {
  id: string;
  group: string;
  label: string;
  start: PreviewStart | ((screen: Screen, state: SessionState) => boolean);
  probe?: ProbeView;
}

const STEP_LABELS: Record<string, string> = {
  briefing: 'The condition’s instructions',
  ...Object.fromEntries(MECHANISM_STEPS.map(({ id, preview }) => [id, preview])),
};

function dayStops(study: Study, place: Place, period: number): Stop[] {
  const { acts, actions } = dayOf(study, place);
  const inActs = mechanismsIn(place.cells[period - 1] as Cell).flatMap(({ inAct }) => inAct ?? []);
  return acts.flatMap(({ title, period: own }, index): Stop[] => {
    if (own !== period) return [];
    const [act, group] = [index + 1, `Act ${index + 1}: ${title}`];
    return [
      {
        id: `act:${index}`,
        group,
        label: `Start of act ${act}`,
        start: (screen) => screen.type === 'act-intro' && screen.act === act,
      },
      ...inActs.map(
        ({ screen: type, preview }): Stop => ({
          id: `${type}:${index}`,
          group,
          label: `${preview} of act ${act}`,
          start: (screen, state) => screen.type === type && state.act === act,
        }),
      ),
      ...actions.flatMap((action, at): Stop[] =>
        action.act === act
          ? [
              {
                id: `action:${action.id}`,
                group,
                label: `${at + 1}. ${action.title}`,
                // An action can be shown before it is reached.
                start: (screen, state) =>
                  (state.actions.length > at && state.probes.length === 0) ||
                  (screen.type !== 'working' && 'action' in screen && screen.action.position === at + 1),
              },
            ]
          : [],
      ),
    ];
  });
}

/** What someone meets who has this cell in this period, and the stops outside the day and in that period. */
export function previewOf(study: Study, cell: Cell, period: number, order: string) {
  const place = placeWith(study, cell, period, order);
  const { entry, common, manifest } = publishCommon(study);
  const arm = placeView(study, place);
  const view = openView(common, arm, 0);
  const asked = questionsOf(study, place.group);

  const questionStops = (step: QuestionsStep | ProbeView) =>
    asked.flatMap(({ key, question, probe }): Stop[] => {
      const index = step.questions.findIndex((one) => one.key === key);
      if (index < 0) return [];
      const { start } = screenAround(step, index);
      return [
        {
          id: `question:${probe ? `${probe.id}:` : ''}${question.id}`,
          group: probe ? `Probe: ${probe.id}` : sentenceCase(step.id),
          label: question.text,
          start: (_, state) => stepOf(view, state) === step && state.question === start,
          probe: 'at' in step ? step : undefined,
        },
      ];
    });
  const steps = [...view.common.steps, ...(view.arm?.steps ?? [])].flatMap((step): Stop[] => {
    if (step.type === 'assignment' || step.type === 'finish' || (step.period ?? period) !== period) return [];
    if (step.type === 'questions') return questionStops(step);
    if (step.type === 'day')
      return [
        ...dayStops(study, place, period),
        ...(view.arm?.probes ?? []).flatMap((probe) => (probe.period === period ? questionStops(probe) : [])),
      ];
    const label = STEP_LABELS[step.id] ?? sentenceCase(step.id);
    const group = step.id in STEP_LABELS ? 'After assignment' : 'Instructions';
    return [{ id: step.id, group, label, start: (_, state) => stepOf(view, state) === step }];
  });
  const stops: Stop[] = [
    { id: 'consent', group: 'Arrival', label: 'Consent', start: { at: 'consent' } },
    ...steps,
    ...ENDINGS.map(
      (ending): Stop => ({
        id: ending,
        group: 'Endings',
        label: sentenceCase(ending),
        start: { at: 'ending', ending },
      }),
    ),
  ];

  /** Plays someone who passes the checks and approves what they can, as far as the stop. Null if they never come to it. */
  function startAt({ start, probe }: Stop): PreviewStart | null {
    if (typeof start !== 'function') return start;
    let isThere = false;
    const respond = probe && provoking(view, probe);
    const player = passingPlayer(study, place.group, (screen, state) => {
      isThere = start(screen, state);
      return isThere ? 'leave' : respond?.(screen, state);
    });
    const events = play(view, player);
    return isThere ? { at: 'events', events } : null;
  }
  return { shown: { entry, common, manifest, arm }, stops, startAt };
}
