import { Download, Redo2, Undo2, Upload } from 'lucide-react';
import { useState } from 'react';
import { hashesIn } from '../../core/study/images/uses';
import { Dialog, FileDrop, IconButton, LinkButton, messageOf, Notice, toast, toastError } from '../../ui';
import { studyPath, useStudy } from '../shell/study';
import { SaveStatus } from './draft/save-status';
import { useDraft, useSession } from './draft/session';
import { downloadStudy, storeImages } from './image-files';
import { readStudyFiles, STUDY_FILE_TYPES } from './read-study-file';

function UploadDialog({ onClose }: { onClose(): void }) {
  const { slug } = useStudy();
  const { parser, settle, setText, store } = useSession();
  const [refusal, setRefusal] = useState<{ name: string; error: unknown }>();
  async function upload(files: [File, ...File[]]) {
    setRefusal(undefined);
    try {
      const { name, text: given, images } = await readStudyFiles(files);
      const chosen = images.map(({ name, hash }) => ({ name, hash }));
      const text = await parser.acceptUpload(given, { chosen, held: hashesIn(store.getState().data) });
      await storeImages(slug, images);
      await settle();
      setText(text);
      toast(`${name} is now the draft. Undo brings the old one back.`);
      onClose();
    } catch (error) {
      setRefusal({ name: files.length > 1 ? 'The upload' : files[0].name, error });
    }
  }
  return (
    <Dialog
      title="Upload a study file"
      description="It replaces the draft. The study keeps its address, and published versions stay as they are."
      onClose={onClose}
    >
      <FileDrop
        label="Study file to upload"
        hint="Drop it here, or click to choose. Choose any images that it shows along with it."
        accept={STUDY_FILE_TYPES}
        multiple
        onFiles={upload}
      />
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
    await downloadStudy(slug, slug, store.getState().text).catch(toastError);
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
