import { X } from 'lucide-react';
import { useMemo } from 'react';
import { addImages, imageNamesIn, listImage } from '../../../core/study/images/image-edits';
import { hashNamed } from '../../../core/study/images/names';
import { hashesIn, imagesUsedIn } from '../../../core/study/images/uses';
import { Card, IconButton, plural } from '../../../ui';
import { useCanEdit, useDraft, useSession } from '../draft/session';
import { ImageDrop, ProblemNote, Thumbnail } from '../fields';

export function ImagesForm() {
  const { edit } = useSession();
  const canEdit = useCanEdit();
  const draft = useDraft(({ data }) => data);
  const images = useMemo(() => {
    const [uses, hashes] = [imagesUsedIn(draft), hashesIn(draft)];
    return imageNamesIn(draft).map((name) => ({
      name,
      hash: hashNamed(name, hashes),
      places: uses.filter((use) => use.name === name).length,
    }));
  }, [draft]);
  return (
    <Card
      title="Images"
      description={
        <>
          Show one in an action’s details, or in a Markdown text as <code>![what it shows](chart.png)</code>.
          A file replaces the image of the same name.
        </>
      }
    >
      {images.length > 0 && (
        <ul className="editor-images">
          {images.map(({ name, hash, places }) => (
            <li key={name} className="editor-image">
              <Thumbnail hash={hash} />
              <div className="ui-lead-cell">
                <code>{name}</code>
                <span className="ui-muted">
                  {places > 0
                    ? `Shown in ${plural(places, 'place')}${hash ? '' : ', but not uploaded'}`
                    : 'Not shown anywhere'}
                </span>
              </div>
              {canEdit && places === 0 && (
                <IconButton
                  label={`Remove ${name}`}
                  icon={X}
                  onClick={() => edit(listImage(name, undefined))}
                />
              )}
            </li>
          ))}
        </ul>
      )}
      <ProblemNote path={['images']} />
      <ImageDrop label="Upload images" multiple onStored={(stored) => edit(addImages(stored))} />
    </Card>
  );
}
