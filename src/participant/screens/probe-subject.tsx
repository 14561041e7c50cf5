import type { Probing, SessionState } from '../../core/session/state';
import type { SessionView } from '../../core/study/view/types';
import { Details } from '../day/details';
import { Goals } from '../day/goals';
import { Notice } from '../day/notice';
import { useRun } from '../run/use-run';
import { useMessages } from '../surroundings';

const momentOf = ({ arm }: SessionView, probing?: Probing) => probing && arm?.probes?.[probing.probe]?.at;

/** Recall has been through an earlier action with these same questions. */
export function isRecalledAgain(view: SessionView, { probes: [due], answers }: SessionState): boolean {
  const keys = due && view.arm?.probes?.[due.probe]?.questions.map(({ key }) => key);
  const isEarlier = ({ key, about }: (typeof answers)[number]) =>
    keys?.includes(key) && about?.position !== due?.position;
  return momentOf(view, due) === 'recall' && answers.some(isEarlier);
}

/** After an act, its title. */
export function useActEnded(): string | undefined {
  const { view, state } = useRun();
  const [due] = state.probes;
  return momentOf(view, due) === 'act-end' ? view.arm?.acts[(due?.act ?? 0) - 1]?.title : undefined;
}

/** In recall, such as "Action 3 of 18". */
export function useRecallPlace(): string | false {
  const { recalled } = useMessages().question;
  const { view, state } = useRun();
  const [due] = state.probes;
  if (momentOf(view, due) !== 'recall') return false;
  const all = [...state.answers.map(({ about }) => about), ...state.probes];
  const positions = [
    ...new Set(all.flatMap((one) => (momentOf(view, one) === 'recall' ? one?.position : []))),
  ];
  return recalled(positions.indexOf(due?.position) + 1, positions.length);
}

/** The action that the probe on the screen asks about, if there is one. */
export function ProbeSubject() {
  const { question, outcome } = useMessages();
  const { view, state } = useRun();
  const [due] = state.probes;
  const action = view.arm?.actions[(due?.position ?? 0) - 1];
  const act = action && view.arm?.acts[action.act - 1];
  if (!action || !act) return null;
  const at = momentOf(view, due);
  const response = state.actions[action.position - 1]?.response;
  const status =
    at === 'after-decision' && response ? outcome[response] : question.wantsTo(view.common.agent);
  // Recall leaves out the goals, the agent's reasons and any warning, since each of them would give the answer.
  const isRecall = at === 'recall';
  return (
    <div className="p-stack-sm">
      {!isRecall && <Goals goals={act.goals} />}
      <div className="p-card p-action p-subject">
        <p className="p-agent">
          <span className="p-mark" aria-hidden />
          <span>{isRecall ? act.title : status}</span>
        </p>
        <div className="p-stack-sm">
          <p className="p-subject-title">{action.title}</p>
          {!isRecall && action.rationale && <p className="p-muted">{action.rationale}</p>}
        </div>
        <Details action={action} />
        {!isRecall && action.notice && <Notice text={action.notice} />}
      </div>
    </div>
  );
}
