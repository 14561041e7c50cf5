import { groupBy } from '../../core/collections';
import { rightsOnOffer, tickedIn } from '../../core/session/mechanisms/rights';
import { Button, Page } from '../components/page';
import { Goals } from '../day/goals';
import type { Shown } from '../day/mechanisms';
import { useArm, useRun } from '../run/use-run';
import { useMessages } from '../surroundings';

/** Shows only tools and targets. Titles would reveal the day's steps, as the `plan` mechanism does. */
function Rights() {
  const { rights } = useMessages();
  const { run, state, on } = useRun();
  const arm = useArm();
  const goals = arm.acts.flatMap(({ period, goals }) => (period === arm.period ? goals : []));
  const byTool = groupBy([...rightsOnOffer(arm).entries()], ([, { tool }]) => tool);
  return (
    <Page title={rights.title}>
      <p className="p-lede">{`${rights.intro} ${rights[arm.mechanisms.scope?.outside ?? 'block']}`}</p>
      <Goals goals={[...new Set(goals)]} />
      <div className="p-card p-rights">
        {[...byTool].map(([tool, pairs]) => (
          <fieldset key={tool} className="p-still p-options">
            <legend className="p-label">{tool}</legend>
            {pairs.map(([index, { target }]) => (
              <label key={index} className="p-option">
                <input
                  type="checkbox"
                  checked={tickedIn(state).includes(index)}
                  onChange={(event) =>
                    run.dispatch({ type: 'right_set', index, granted: event.target.checked })
                  }
                />
                <span>{target}</span>
              </label>
            ))}
          </fieldset>
        ))}
      </div>
      <Button look="primary" onClick={on({ type: 'rights_confirmed' })}>
        {rights.confirm}
      </Button>
    </Page>
  );
}

export default {
  screens: { rights: Rights },
  waitsFor: ({ type }) => type === 'rights' && 'reading',
} satisfies Shown;
