import { useState } from 'react';
import { useStore } from 'zustand';
import { Button, Dialog, formatMoment, Notice, Row, Table, TableHead } from '../../../ui';
import { useSession } from './session';

/**
 * A conflict can arise mid-typing, so it shows as a notice first. A dialog would take the next keystroke as a choice.
 */
export function ConflictDialog() {
  const { saver } = useSession();
  const conflict = useStore(saver.store, (state) => state.conflict);
  const [isChoosing, setChoosing] = useState(false);
  if (!conflict) {
    if (isChoosing) setChoosing(false);
    return null;
  }
  const { saved_by, saved_at } = conflict.theirs;
  const who = saved_by ?? 'Someone else';
  if (!isChoosing) {
    const action = <Button onClick={() => setChoosing(true)}>Choose</Button>;
    return (
      <div className="draft-held">
        <Notice tone="danger" title={`${who} changed the same thing`} action={action}>
          Nothing is saved until you choose between the two.
        </Notice>
      </div>
    );
  }
  return (
    <Dialog
      wide
      title="You both changed the same thing"
      description={`${who} saved on ${formatMoment(saved_at)}. All other changes by either of you are kept, and what you do not choose goes into a comment at the end of the file.`}
      onClose={() => setChoosing(false)}
    >
      <Table label="Changes that clash">
        <TableHead names={['Mine', 'Theirs']} />
        {Array.from(conflict.clashes.entries(), ([number, { within = [], mine, theirs }]) => (
          <tbody key={number} className="draft-clashes">
            {within.length > 0 && (
              <tr>
                <th scope="rowgroup" colSpan={2}>
                  {within.join(' › ')}
                </th>
              </tr>
            )}
            <tr>
              <td>{mine ? <pre>{mine}</pre> : <em>Removed</em>}</td>
              <td>{theirs ? <pre>{theirs}</pre> : <em>Removed</em>}</td>
            </tr>
          </tbody>
        ))}
      </Table>
      <Row justify="end">
        <Button onClick={() => saver.resolve('mine')}>Keep mine</Button>
        <Button onClick={() => saver.resolve('theirs')}>Keep theirs</Button>
      </Row>
    </Dialog>
  );
}
