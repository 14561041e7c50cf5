import { useState } from 'react';
import { Checkbox, ConfirmDialog, toast } from '../../ui';
import { change } from '../shell/api';
import { useStudy } from '../shell/study';

export function EraseDialog({ participant, onClose }: { participant: string; onClose(): void }) {
  const { slug } = useStudy();
  const [keepUnpaid, setKeepUnpaid] = useState(true);

  async function erase() {
    await change('erase_session', { slug, participant_id: participant, keep_unpaid: keepUnpaid });
    toast(`The data of ${participant} has been erased.`);
  }

  return (
    <ConfirmDialog
      title={`Erase the data of ${participant}?`}
      description="Their answers, decisions and recruitment ID go for good. A note of their condition and wave stays, so that the participant flow adds up and they cannot enrol again. Files that were exported before are yours to delete."
      submit="Erase for good"
      danger
      onSubmit={erase}
      onClose={onClose}
    >
      <Checkbox
        label="Keep the ID until they are paid"
        hint="If they finished and are not marked paid. It is erased when you mark them."
        checked={keepUnpaid}
        onChange={setKeepUnpaid}
      />
    </ConfirmDialog>
  );
}
