import { Download, Redo2, Undo2, Upload } from 'lucide-react';
import { useState } from 'react';
import { Dialog, download, FileDrop, IconButton, LinkButton, messageOf, Notice, toast } from '../../ui';
import { studyPath, useStudy } from '../shell/study';
import { SaveStatus } from './draft/save-status';
import { useDraft, useSession } from './draft/session';
import { readStudyFile, STUDY_FILE_TYPES } from './read-study-file';

function UploadDialog({ onClose }: { onClose(): void }) {
  const { parser, settle, setText } = useSession();
  const [refusal, setRefusal] = useState<{ name: string; error: unknown }>();
  async function upload(file: File) {
    setRefusal(undefined);
    try {
      const text = await parser.acceptUpload(await readStudyFile(file));
      await settle();
      setText(text);
      toast(`${file.name} is now the draft. Undo brings the old one back.`);
      onClose();
    } catch (error) {
      setRefusal({ name: file.name, error });
    }
  }
  return (
    <Dialog
      title="Upload a study file"
      description="It replaces the draft. The study keeps its address, and published versions stay as they are."
      onClose={onClose}
    >
      <FileDrop label="Study file to upload" accept={STUDY_FILE_TYPES} onFiles={([file]) => upload(file)} />
      {refusal && (
        <Notice tone="danger" title={`${refusal.name} was not used`}>
          {messageOf(refusal.error)} The draft is unchanged.
        </Notice>
      )}
    </Dialog>
  );
}

export function Toolbar() {
  const { slug, canEdit } = useStudy();
  const { undo, redo, settle, store } = useSession();
  const canUndo = useDraft(({ past, pending }) => past.length + pending.length > 0);
  const canRedo = useDraft(({ future }) => future.length > 0);
  const [isUploading, setUploading] = useState(false);
  async function downloadDraft() {
    await settle();
    download(`${slug}.yaml`, store.getState().text, 'application/yaml');
  }
  return (
    <>
      <SaveStatus />
      {canEdit && (
        <>
          <IconButton label="Undo" icon={Undo2} aria-disabled={!canUndo} onClick={undo} />
          <IconButton label="Redo" icon={Redo2} aria-disabled={!canRedo} onClick={redo} />
          <IconButton label="Upload a study file" icon={Upload} onClick={() => setUploading(true)} />
        </>
      )}
      <IconButton label="Download the study file" icon={Download} onClick={downloadDraft} />
      {canEdit && (
        <LinkButton variant="primary" to={studyPath(slug, 'publish')}>
          Review changes
        </LinkButton>
      )}
      {isUploading && <UploadDialog onClose={() => setUploading(false)} />}
    </>
  );
}
