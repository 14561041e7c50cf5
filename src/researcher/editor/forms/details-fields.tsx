import { useEffect, useRef } from 'react';
import { asText, inTurn, remove } from '../../../core/study/editing/data';
import { showImage } from '../../../core/study/images/image-edits';
import { hashNamed, imageName } from '../../../core/study/images/names';
import { hashesIn } from '../../../core/study/images/uses';
import { isCodeStyle } from '../../../core/study/view/types';
import type { Path } from '../../../core/study/yaml-file';
import { Button, toast } from '../../../ui';
import { useCanEdit, useDraft, useSession } from '../draft/session';
import { Choice, Entries, type FieldProps, ImageDrop, Text, Thumbnail, useValue } from '../fields';

const CODE_BODIES = {
  terminal: {
    label: 'Terminal text',
    hint: 'Start each command with `$` and a space. Other lines are its output.',
  },
  diff: { label: 'Diff', hint: 'As `git diff` prints it: a line starts with `+`, `-` or a space.' },
};

function ImageFields({ path, isNeeded }: { path: Path; isNeeded: boolean }) {
  const { edit } = useSession();
  const canEdit = useCanEdit();
  const name = imageName(asText(useValue([...path, 'src'])));
  const hash = useDraft(({ data }) => hashNamed(name, hashesIn(data)));
  // While a file is on its way, the action may be moved, or folded away and removed.
  const place = useRef<Path | null>(path);
  useEffect(() => {
    place.current = path;
    return () => {
      place.current = null;
    };
  }, [path]);
  return (
    <>
      <ImageDrop
        label={hash ? 'Replace the image' : 'Upload an image'}
        onStored={([file]) => {
          if (!file) return;
          if (place.current) return edit(showImage(place.current, file));
          toast(`${file.name} was not added, because its action was closed meanwhile.`);
        }}
      />
      <div className="editor-image">
        <Text
          path={[...path, 'src']}
          label="Image file"
          hint="Or type the name of one that you uploaded before."
          exact
        />
        {name && <Thumbnail hash={hash} />}
      </div>
      <Text path={[...path, 'alt']} label="Alternative text" />
      {canEdit && !isNeeded && (
        <Button onClick={() => edit(inTurn(remove([...path, 'src']), remove([...path, 'alt'])))}>
          Remove the image
        </Button>
      )}
    </>
  );
}

export function Details({ path }: FieldProps) {
  const style = useValue([...path, 'style']);
  const [src, alt] = [useValue([...path, 'src']), useValue([...path, 'alt'])];
  const hasImage = style === 'image' || src !== undefined || alt !== undefined;
  return (
    <>
      <Choice path={[...path, 'style']} label="Drawn as" hint={null} />
      {hasImage && <ImageFields path={path} isNeeded={style === 'image'} />}
      <Entries path={[...path, 'fields']} label="Lines" />
      {isCodeStyle(style) ? (
        <Text path={[...path, 'body']} {...CODE_BODIES[style]} code />
      ) : (
        <Text path={[...path, 'body']} label="Body" hint="The message, note or small print." />
      )}
    </>
  );
}
