import type { Screen } from '../../core/session/screen';
import type { ActView } from '../../core/study/view/types';
import { Button, Page } from '../components/page';
import { Prose } from '../components/prose';
import { useArm, useRun } from '../run/use-run';
import { useMessages } from '../surroundings';
import { Feed } from './feed';
import { Goals } from './goals';
import { Additions } from './mechanisms';
import { Stage } from './stage';

export function Day({ screen }: { screen: Screen }) {
  const messages = useMessages();
  const { state, on } = useRun();
  const arm = useArm();
  const act = arm.acts[state.act - 1] as ActView;
  const eyebrow = [arm.acts.length > 1 && messages.day.act(state.act, arm.acts.length), act.time]
    .filter(Boolean)
    .join(' · ');

  if (screen.type === 'act-intro') {
    return (
      <Page title={act.title} eyebrow={eyebrow}>
        <Prose text={act.intro} />
        <Goals goals={act.goals} isOpen={arm.acts[state.act - 2]?.period === arm.period} />
        <Additions to="intro" />
        <Button look="primary" onClick={on({ type: 'act_started', act: state.act })}>
          {messages.day.start}
        </Button>
      </Page>
    );
  }
  return (
    <div className="p-day">
      <div className="p-brief">
        <div className="p-brief-head">
          <h1>{act.title}</h1>
          {eyebrow && <p className="p-eyebrow">{eyebrow}</p>}
        </div>
        <Goals goals={act.goals} isOpen={!state.panel} />
      </div>
      <div className="p-work">
        <Stage screen={screen} />
        <Feed />
      </div>
    </div>
  );
}
