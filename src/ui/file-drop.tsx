import { Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';

interface FileDropProps {
  label: string;
  hint?: ReactNode;
  /** Narrows the picker only: anything can be dropped, so check what arrives. */
  accept?: string;
  multiple?: boolean;
  onFiles(files: [File, ...File[]]): void;
}

/** A real file input covers the whole area, so dropping, clicking and the keyboard are the browser's own. */
export function FileDrop({ label, hint, onFiles, ...input }: FileDropProps) {
  const [over, setOver] = useState(false);
  return (
    <div className="ui-drop" data-over={over || undefined}>
      <Upload aria-hidden />
      <strong>{label}</strong>
      <span className="ui-muted">{hint ?? 'Drop it here, or click to choose.'}</span>
      <input
        type="file"
        aria-label={label}
        {...input}
        onDragEnter={() => setOver(true)}
        onDragLeave={() => setOver(false)}
        onDrop={() => setOver(false)}
        onChange={({ target }) => {
          const [first, ...rest] = target.files ?? [];
          if (first) onFiles([first, ...rest]);
          // Lets the same file be chosen again once it has been corrected.
          target.value = '';
        }}
      />
    </div>
  );
}
