import { Page } from '../components/page';
import { useArm } from '../run/use-run';
import { useMessages } from '../surroundings';
import { ConfirmRules, Forecast, RuleChoices } from './rule-choices';

export function Rules() {
  const messages = useMessages();
  const { mechanisms, actions } = useArm();
  const hasOverlap = actions.some(({ categories }) => categories.length > 1);
  return (
    <Page title={messages.rules.title}>
      <p className="p-lede">{[messages.rules.intro, hasOverlap ? messages.rules.strictest : ''].join(' ')}</p>
      <dl className="p-legend">
        {mechanisms.rules?.options.map((rule) => (
          <div key={rule}>
            <dt>{messages.rule[rule]}</dt>
            <dd>{messages.ruleMeans[rule]}</dd>
          </div>
        ))}
      </dl>
      <div className="p-card">
        <RuleChoices />
      </div>
      {mechanisms.rules?.preview && <Forecast />}
      <ConfirmRules move={{ type: 'rules_confirmed' }} label={messages.rules.confirm} />
    </Page>
  );
}
