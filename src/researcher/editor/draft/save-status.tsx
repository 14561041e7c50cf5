import { Check, CloudAlert, CloudUpload, Eye } from 'lucide-react';
import { useStore } from 'zustand';
import { Button, messageOf, Notice } from '../../../ui';
import { useStudy } from '../../shell/study';
import { useDraft, useSession } from './session';
import './draft.css';

const STATES = {
  viewing: { icon: Eye, label: 'Read-only' },
  saved: { icon: Check, label: 'Saved' },
  saving: { icon: CloudUpload, label: 'Saving…' },
  stuck: { icon: CloudAlert, label: 'Not saved' },
};

export function SaveStatus() {
  const { canEdit } = useStudy();
  const { base, error, conflict } = useStore(useSession().saver.store);
  const isUnsaved = useDraft(({ text, pending }) => pending.length > 0 || text !== base.source);
  let state: keyof typeof STATES = canEdit ? 'saved' : 'viewing';
  if (isUnsaved) state = error || conflict ? 'stuck' : 'saving';
  const { icon: Icon, label } = STATES[state];
  return (
    <span className="draft-status" data-state={state}>
      <Icon aria-hidden />
      {label}
    </span>
  );
}

export function SaveFailure() {
  const { saver } = useSession();
  const error = useStore(saver.store, (state) => state.error);
  if (!error) return null;
  return (
    <Notice
      tone="danger"
      title="The draft is not saved"
      action={<Button onClick={saver.save}>Try again</Button>}
    >
      {messageOf(error)} Your changes are kept in this tab.
    </Notice>
  );
}
