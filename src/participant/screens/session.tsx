import { type ReactNode, useRef, useState } from 'react';
import { screenOf, stepOf } from '../../core/session/screen';
import type { Source } from '../../core/study/view/manifest';
import { Frame } from '../components/frame';
import { Button, Page } from '../components/page';
import { Prose } from '../components/prose';
import { Briefing } from '../day/briefing';
import { Day } from '../day/day';
import { MechanismScreen } from '../day/mechanisms';
import { progressOf } from '../run/progress';
import type { Run } from '../run/run';
import { useIdle } from '../run/use-idle';
import { RunContext, useRun } from '../run/use-run';
import '../styles/action.css';
import '../styles/code.css';
import '../styles/day.css';
import '../styles/forms.css';
import '../styles/phone.css';
import { useMessages } from '../surroundings';
import { EndingScreen } from './ending';
import { Practice } from './practice';
import { Questions } from './question';

interface SessionProps {
  source: Source;
  cameBy?: Source;
  participantId?: string;
  isOffline?: boolean;
  /** On a shared computer. */
  onNextPerson?(): void;
}

/** Everything from consent to the ending. */
export function Session({ run, ...props }: SessionProps & { run: Run }) {
  return (
    <RunContext value={run}>
      <SessionFrame {...props} />
    </RunContext>
  );
}

function SessionFrame({ source, cameBy, participantId, isOffline = false, onNextPerson }: SessionProps) {
  const messages = useMessages();
  const { run, view, state, outcome, turn, isWithdrawing } = useRun();
  const [asking, setAsking] = useState<'withdraw' | 'reset' | 'idle' | null>(null);
  const [mayLeave, setMayLeave] = useState(!outcome);

  const ask = (about: typeof asking, since?: number) => {
    setAsking(about);
    run.setPaused('asking', about !== null, since);
    if (outcome) setMayLeave(false);
  };
  const screen = useRef<HTMLDivElement>(null);
  useIdle(screen, (since) => ask('idle', since));
  const withdraw = () => {
    run.withdraw();
    setAsking(null);
    setMayLeave(false);
  };
  const mayHaveBonus = outcome?.ending === 'completed' && view.common.steps.some(({ id }) => id === 'bonus');
  const canAsk = (!asking || asking === 'idle') && !isWithdrawing;
  const tools = (
    <>
      {canAsk && onNextPerson && cameBy === 'lab' && !outcome && (
        <Button look="quiet" onClick={() => ask('reset')}>
          {messages.reset.open}
        </Button>
      )}
      {canAsk && outcome?.ending !== 'withdrawn' && (
        <Button look="quiet" onClick={() => ask('withdraw')}>
          {messages.withdraw.open}
        </Button>
      )}
    </>
  );

  const shown = isWithdrawing ? 'withdrawing' : outcome ? 'ending' : screenOf(view, state).type;
  let content: ReactNode = <CurrentScreen isOffline={isOffline} />;
  if (isWithdrawing) {
    content = (
      <Waiting status={isOffline ? messages.withdraw.offline : messages.withdraw.erasing}>
        {onNextPerson && <Button onClick={onNextPerson}>{messages.reset.open}</Button>}
      </Waiting>
    );
  } else if (outcome) {
    content = !asking && (
      <EndingScreen
        outcome={outcome}
        source={source}
        cameBy={cameBy}
        participantId={participantId}
        leavesByItself={mayLeave}
      >
        {onNextPerson && <Button onClick={onNextPerson}>{messages.reset.open}</Button>}
      </EndingScreen>
    );
  }
  return (
    <Frame
      screen={`${asking ?? shown}/${run.id}/${turn}`}
      onPainted={(at) => run.painted(at)}
      tools={tools}
      progress={outcome ? undefined : progressOf(view, state)}
      warning={isOffline && !outcome && !isWithdrawing ? messages.offline : undefined}
    >
      {asking === 'idle' && (
        <Page title={messages.idle.title} notice>
          <p className="p-lede">{messages.idle.body}</p>
          <Button look="primary" onClick={() => ask(null)}>
            {messages.actions.carryOn}
          </Button>
        </Page>
      )}
      {asking && asking !== 'idle' && (
        <Page title={messages[asking].title} notice>
          <p className="p-lede">{messages[asking].body}</p>
          {asking === 'withdraw' && outcome?.code && <p>{messages.withdraw.keepsCode}</p>}
          {asking === 'withdraw' && mayHaveBonus && <p>{messages.withdraw.losesBonus}</p>}
          <div className="p-pair">
            <Button onClick={() => ask(null)}>{messages[asking].cancel}</Button>
            <Button onClick={asking === 'withdraw' ? withdraw : onNextPerson}>
              {messages[asking].confirm}
            </Button>
          </div>
        </Page>
      )}
      {/* Hidden and not removed, so that a half-typed answer is still there afterwards. */}
      <div ref={screen} hidden={asking !== null}>
        {content}
      </div>
    </Frame>
  );
}

function CurrentScreen({ isOffline }: { isOffline: boolean }) {
  const messages = useMessages();
  const { view, state, on } = useRun();
  const screen = screenOf(view, state);
  switch (screen.type) {
    case 'text':
      if (screen.step.id === 'briefing') return <Briefing key={state.step} body={screen.step.body} />;
      return (
        <Page key={screen.step.id} title={screen.step.title}>
          <Prose text={screen.step.body} />
          <Button look="primary" onClick={on({ type: 'continued', step: screen.step.id })}>
            {messages.continue}
          </Button>
        </Page>
      );
    case 'practice':
      return <Practice action={screen.step.action} />;
    case 'question':
      return <Questions key={`${screen.question.key}/${state.answers.length}`} step={screen.step} />;
    case 'grading':
    case 'failed':
    case 'assignment':
    case 'finish':
    case 'done':
      return <Waiting status={isOffline ? messages.waiting.offline : messages.waiting.saving} />;
    default:
      return stepOf(view, state)?.type === 'day' ? (
        <Day key={state.act} screen={screen} />
      ) : (
        <MechanismScreen screen={screen} />
      );
  }
}

function Waiting({ status, children }: { status: string; children?: ReactNode }) {
  const { waiting } = useMessages();
  return (
    <div className="p-late">
      <Page title={waiting.title} notice>
        <p className="p-lede" role="status">
          {status}
        </p>
        <span className="p-spinner" />
        {children}
      </Page>
    </div>
  );
}
