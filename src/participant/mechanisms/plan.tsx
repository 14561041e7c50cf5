import { stepsThatCanStart } from '../../core/session/mechanisms/plan';
import type { Screen } from '../../core/session/screen';
import { Button } from '../components/page';
import { Tick } from '../components/tick';
import { ActionList, ListedAction } from '../day/action-list';
import type { Shown } from '../day/mechanisms';
import { useRun } from '../run/use-run';
import { useMessages } from '../surroundings';

function Plan({ actions, struck }: Extract<Screen, { type: 'plan' }>) {
  const { plan } = useMessages();
  const { run, view, state, on } = useRun();
  const left = stepsThatCanStart(
    actions.filter(({ position }) => !struck.includes(position)),
    (need) => state.actions[need - 1]?.executed,
  );
  const button = (
    <Button look="primary" onClick={on({ type: 'plan_confirmed', act: state.act })}>
      {plan.confirm}
    </Button>
  );
  return (
    <ActionList eyebrow={plan.made(view.common.agent)} title={plan.title} intro={plan.intro} button={button}>
      {actions.map((action) => {
        const { position, title } = action;
        const [isStruck, isOut] = [struck.includes(position), !left.includes(action)];
        return (
          <ListedAction key={position} action={action} isOut={isOut}>
            <div className="p-ticks">
              <Tick
                label={plan.strike}
                subject={title}
                checked={isStruck}
                onChange={(struck) => run.dispatch({ type: 'step_struck', position, struck })}
              />
              <p className="p-small" role="status">
                {isOut && !isStruck ? plan.skipped : ''}
              </p>
            </div>
          </ListedAction>
        );
      })}
    </ActionList>
  );
}

export default {
  screens: { plan: Plan },
  waitsFor: ({ type }) => type === 'plan' && 'reading',
} satisfies Shown;
