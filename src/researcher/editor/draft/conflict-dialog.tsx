import { useState } from 'react';
import { useStore } from 'zustand';
import { Button, Dialog, formatMoment, Notice, Row, Table } from '../../../ui';
import { useSession } from './session';

export function ConflictDialog() {
  const { saver } = useSession();
  const conflict = useStore(saver.store, (state) => state.conflict);
  const [postponed, setPostponed] = useState<unknown>(null);
  if (!conflict) return null;
  const { saved_by, saved_at } = conflict.theirs;
  const who = saved_by ?? 'Someone else';
  if (postponed === conflict) {
    const action = <Button onClick={() => setPostponed(null)}>Choose</Button>;
    return (
      <div className="draft-held">
        <Notice tone="danger" title={`${who} changed the same lines`} action={action}>
          Nothing is saved until you choose between the two.
        </Notice>
      </div>
    );
  }
  return (
    <Dialog
      wide
      title="You both changed the same lines"
      description={`${who} saved on ${formatMoment(saved_at)}. All other changes by either of you are kept, and the lines that you do not choose go into a comment at the end of the file.`}
      onClose={() => setPostponed(conflict)}
    >
      <Table label="Lines that clash">
        <thead>
          <tr>
            <th scope="col">Mine</th>
            <th scope="col">Theirs</th>
          </tr>
        </thead>
        <tbody className="draft-clashes">
          {Array.from(conflict.clashes.entries(), ([number, { mine, theirs }]) => (
            <tr key={number}>
              <td>{mine ? <pre>{mine}</pre> : <em>Removed</em>}</td>
              <td>{theirs ? <pre>{theirs}</pre> : <em>Removed</em>}</td>
            </tr>
          ))}
        </tbody>
      </Table>
      <Row justify="end">
        <Button onClick={() => saver.resolve('mine')}>Keep mine</Button>
        <Button onClick={() => saver.resolve('theirs')}>Keep theirs</Button>
      </Row>
    </Dialog>
  );
}
