import { ConfirmDialog, plural, toast } from '../../ui';
import { useStudy } from '../shell/study';
import { markPaid } from './recruits';

interface MarkPaidProps {
  /** Each person's sessions. */
  people: Array<Array<{ participant_id: string }>>;
  onClose(): void;
}

export function MarkPaidDialog({ people, onClose }: MarkPaidProps) {
  const { slug } = useStudy();
  const whom = plural(people.length, 'person', 'people');

  async function mark() {
    await markPaid(slug, people.flat(), true);
    toast(`Marked ${whom} as paid.`);
  }

  return (
    <ConfirmDialog
      title={`Mark ${whom} as paid?`}
      description="This moves no money. Any ID that was kept only for payment is erased."
      submit="Mark as paid"
      onSubmit={mark}
      onClose={onClose}
    />
  );
}
