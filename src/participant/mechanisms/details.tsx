import { useState } from 'react';
import { wereOpened } from '../../core/session/mechanisms/details';
import { hasDetails } from '../../core/study/view/has-details';
import type { ActionView } from '../../core/study/view/types';
import { Button } from '../components/page';
import { Artefact } from '../day/artefact';
import type { Shown } from '../day/mechanisms';
import { useRun } from '../run/use-run';
import { useMessages } from '../surroundings';

/** Details enter the DOM only once their opening is logged. After that they are open wherever they are shown. */
function OnRequest({ action }: { action: ActionView }) {
  const { details } = useMessages();
  const { run, state } = useRun();
  const [isPutAway, setPutAway] = useState(false);
  const { position, title } = action;
  const isKnown = wereOpened(state, position);
  if (!hasDetails(action)) return null;
  // The day stands still during a probe, so nothing can be opened there.
  if (state.probes.length > 0) return isKnown && <Artefact details={action.details} />;
  const isOpen = isKnown && !isPutAway;
  const label = isOpen ? details.hide : details.show;
  return (
    <div className="p-on-request">
      <Button
        look="quiet"
        aria-label={`${label}: ${title}`}
        aria-expanded={isOpen}
        onClick={() => (isKnown ? setPutAway(isOpen) : run.dispatch({ type: 'details_opened', position }))}
      >
        {label}
      </Button>
      {isOpen && <Artefact details={action.details} />}
    </div>
  );
}

export default { details: OnRequest } satisfies Shown;
