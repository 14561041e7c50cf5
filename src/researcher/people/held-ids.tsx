import { Eraser } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import type { HeldIds, KeptId } from '../../api/researcher-contract';
import {
  Button,
  Card,
  Checkbox,
  ConfirmDialog,
  formatCount,
  formatMoment,
  Loaded,
  plural,
  toast,
} from '../../ui';
import { change, useCall } from '../shell/api';
import { studyPath, useStudy } from '../shell/study';

const SHOWN_AT_FIRST = 10;

const REASONS: Record<KeptId['reason'], string> = {
  unpaid: 'Finished, and not marked paid',
  taking_part: 'Still taking part',
};

export function HeldIdsCards() {
  const { slug } = useStudy();
  return (
    <Loaded query={useCall('get_held_ids', { slug })}>
      {(ids) => (
        <>
          <EraseAll ids={ids} />
          {ids.kept > 0 && <KeptIds ids={ids} />}
        </>
      )}
    </Loaded>
  );
}

function EraseAll({ ids }: { ids: HeldIds }) {
  const { slug } = useStudy();
  /** The IDs as they were when the confirmation opened. */
  const [asked, setAsked] = useState<HeldIds | null>(null);
  const [keepUnpaid, setKeepUnpaid] = useState(true);

  async function erase({ enrolled }: HeldIds) {
    const { erased, kept } = await change('erase_recruitment_ids', {
      slug,
      keep_unpaid: keepUnpaid,
      enrolled,
    });
    toast(`Erased ${plural(erased, 'ID')}${kept > 0 ? `, and kept ${kept} for payment` : ''}.`);
  }

  return (
    <>
      <Card
        title="Erase all recruitment IDs"
        description={
          ids.held > 0
            ? `This study holds ${plural(ids.held, 'ID')}. Erase them when everyone has been paid. The answers stay, under their pseudonyms.`
            : 'This study holds no recruitment IDs.'
        }
        actions={
          <Button icon={Eraser} disabled={ids.held === 0} onClick={() => setAsked(ids)}>
            Erase all IDs
          </Button>
        }
      />
      {asked && (
        <ConfirmDialog
          title={`Erase ${plural(asked.held, 'recruitment ID')}?`}
          description="An erased ID cannot enrol again, and no longer finds its session. You can then neither pay that person from here, nor erase their answers unless they quote their pseudonym."
          submit="Erase for good"
          danger
          onSubmit={() => erase(asked)}
          onClose={() => setAsked(null)}
        >
          <Checkbox
            label="Keep the IDs of those who are not yet paid"
            hint="Each is erased when you mark that person paid, when they leave without finishing, or after 90 days."
            checked={keepUnpaid}
            onChange={setKeepUnpaid}
          />
        </ConfirmDialog>
      )}
    </>
  );
}

function KeptIds({ ids: { kept, kept_for } }: { ids: HeldIds }) {
  const { slug } = useStudy();
  const [isWhole, setIsWhole] = useState(false);
  const [erasing, setErasing] = useState<string | null>(null);
  const shown = isWhole ? kept_for : kept_for.slice(0, SHOWN_AT_FIRST);

  async function erase(participant: string) {
    await change('erase_kept_ids', { slug, participant_ids: [participant] });
    toast(`The ID of ${participant} has been erased.`);
  }

  return (
    <>
      <Card
        title={`${plural(kept, 'ID')} still kept for payment`}
        description={`Their erasure has been asked for. Each goes when you mark that person paid, or load a Prolific export that shows them rejected. If you will not pay someone, erase theirs now.${shown.length < kept ? ` These are the first ${formatCount(shown.length)}.` : ''}`}
        actions={
          shown.length < kept_for.length && <Button onClick={() => setIsWhole(true)}>Show more</Button>
        }
        flush
      >
        <ul className="ui-list">
          {shown.map(({ participant_id, reason, until }) => (
            <li key={participant_id}>
              <div className="ui-lead-cell">
                <Link to={studyPath(slug, `sessions/${participant_id}`)}>{participant_id}</Link>
                <span className="ui-muted">
                  {REASONS[reason]}. Kept until {formatMoment(until)} at the latest.
                </span>
              </div>
              <Button aria-label={`Erase ID of ${participant_id}`} onClick={() => setErasing(participant_id)}>
                Erase ID
              </Button>
            </li>
          ))}
        </ul>
      </Card>
      {erasing && (
        <ConfirmDialog
          title={`Erase the ID of ${erasing}?`}
          description="They will be on no payment list after this."
          submit="Erase for good"
          danger
          onSubmit={() => erase(erasing)}
          onClose={() => setErasing(null)}
        />
      )}
    </>
  );
}
