import { Copy } from 'lucide-react';
import type { MouseEvent } from 'react';
import { Button } from './button';
import { Field, type Labelled } from './fields';
import { toast, toastError } from './toast';

export function CopyButton({ label, value }: { label: string; value: string }) {
  function copy({ currentTarget }: MouseEvent) {
    // Safari copies only while something is selected.
    getSelection()?.selectAllChildren(currentTarget);
    const fill = (event: ClipboardEvent) => {
      event.clipboardData?.setData('text/plain', value);
      event.preventDefault();
    };
    document.addEventListener('copy', fill);
    // `navigator.clipboard` does not exist over plain HTTP, which is how a lab's network serves the console.
    if (document.execCommand('copy')) toast('Copied.');
    else toastError('The browser did not allow copying. Select the text and copy it by hand.');
    document.removeEventListener('copy', fill);
    getSelection()?.removeAllRanges();
  }
  return (
    <Button icon={Copy} aria-label={`Copy: ${label}`} onClick={copy}>
      Copy
    </Button>
  );
}

export function CopyField({ value, ...labelled }: Labelled & { value: string }) {
  return (
    <Field {...labelled}>
      {(control) => (
        <div className="ui-copy">
          <input className="ui-input" readOnly value={value} {...control} />
          <CopyButton label={labelled.label} value={value} />
        </div>
      )}
    </Field>
  );
}
