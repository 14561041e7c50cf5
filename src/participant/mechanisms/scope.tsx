import type { Shown } from '../day/mechanisms';
import { useWording } from '../day/wording';
import { useRun } from '../run/use-run';

/** Other reasons are not given on a prompt, which would then differ between conditions. */
function Reason() {
  const wording = useWording();
  const reason = useRun().state.actions.at(-1)?.reason;
  const text = reason?.by === 'scope' && wording.reason(reason);
  return text && <p className="p-callout">{text}</p>;
}

export default { prompt: Reason } satisfies Shown;
