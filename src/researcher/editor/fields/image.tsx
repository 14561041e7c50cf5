import { useMutation } from '@tanstack/react-query';
import { ImageOff } from 'lucide-react';
import { IMAGE_FILE_TYPES, IMAGE_FORMATS } from '../../../core/study/images/names';
import { STUDY_LIMITS } from '../../../core/study/limits';
import { FileDrop, messageOf, Notice } from '../../../ui';
import { useImage } from '../../shell/images';
import { useStudy } from '../../shell/study';
import { type NamedImage, readImageFiles, storeImages } from '../image-files';

const Absent = () => (
  <span className="editor-thumbnail" role="img" aria-label="Not uploaded" title="Not uploaded">
    <ImageOff aria-hidden />
  </span>
);

function Stored({ hash }: { hash: string }) {
  const src = useImage(hash);
  if (src === null) return <Absent />;
  return src ? <img className="editor-thumbnail" src={src} alt="" /> : <span className="editor-thumbnail" />;
}

export const Thumbnail = ({ hash }: { hash?: string }) => (hash ? <Stored hash={hash} /> : <Absent />);

interface ImageDropProps {
  label: string;
  multiple?: boolean;
  /** The study holds them by now. */
  onStored(images: NamedImage[]): void;
}

export function ImageDrop({ onStored, ...drop }: ImageDropProps) {
  const { slug, canEdit } = useStudy();
  const upload = useMutation({
    async mutationFn(files: File[]) {
      const images = await readImageFiles(files);
      await storeImages(slug, images);
      return images;
    },
    onSuccess: onStored,
  });
  if (!canEdit) return null;
  const limits = `${IMAGE_FORMATS}, up to ${STUDY_LIMITS.imageBytes / 1e6}\u00a0MB.`;
  return (
    <>
      <FileDrop
        {...drop}
        hint={upload.isPending ? 'Uploading…' : limits}
        accept={IMAGE_FILE_TYPES}
        onFiles={(files) => upload.mutate(files)}
      />
      {upload.error && (
        <Notice tone="danger" title="The draft is unchanged">
          {messageOf(upload.error)}
        </Notice>
      )}
    </>
  );
}
