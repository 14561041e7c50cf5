import { useState } from 'react';
import { Checkbox, ConfirmDialog, Notice, toast } from '../../ui';
import { change } from '../shell/api';
import { useStudy, useVersion } from '../shell/study';

export function EraseDialog({ participant, onClose }: { participant: string; onClose(): void }) {
  const { slug } = useStudy();
  const hasBonus = useVersion().data?.study.bonus !== undefined;
  const [keepUnpaid, setKeepUnpaid] = useState(true);

  async function erase() {
    const { id_kept } = await change('erase_session', {
      slug,
      participant_id: participant,
      keep_unpaid: keepUnpaid,
    });
    toast(
      id_kept
        ? `The answers of ${participant} have been erased. Their ID is kept for payment, as Privacy shows.`
        : `The data of ${participant} has been erased.`,
    );
  }

  return (
    <ConfirmDialog
      title={`Erase the data of ${participant}?`}
      description="Their answers and decisions go for good, and so does their recruitment ID unless you keep it. A note of their condition and wave stays, so that the participant flow adds up and they cannot enrol again. Files that were exported before are yours to delete."
      submit="Erase for good"
      danger
      onSubmit={erase}
      onClose={onClose}
    >
      {hasBonus && (
        <Notice tone="warning">
          Their bonus cannot be worked out afterwards. If it is unpaid, first note it under Payment.
        </Notice>
      )}
      <Checkbox
        label="Keep the ID until they are paid"
        hint="If they finished and are not marked paid. It is erased when you mark them, or after 90 days."
        checked={keepUnpaid}
        onChange={setKeepUnpaid}
      />
    </ConfirmDialog>
  );
}
