import { assume } from '../assumptions';
import { POWER_DEFAULTS } from '../defaults';
import { outlookOf } from '../outlook';
import { analysePower } from '../power';
import { statedIn } from '../stated';

/** What the `power` command gives for these options, from fewer simulations. */
export function powerFor(
  study,
  { expect, effect, correlation, stated, ...wanted }: Record<string, unknown> = {},
) {
  const outlook = outlookOf(study);
  const assumed = assume(outlook, statedIn(study, outlook, { expect, effect, correlation }, stated));
  return analysePower(study, outlook, { ...POWER_DEFAULTS, simulations: 300, ...wanted, ...assumed });
}
