import { Copy } from 'lucide-react';
import { useRef } from 'react';
import { Button } from './button';
import { Field, type Labelled } from './fields';
import { toast, toastError } from './toast';

export function CopyField({ value, ...labelled }: Labelled & { value: string }) {
  const input = useRef<HTMLInputElement>(null);

  function copy() {
    input.current?.select();
    // `navigator.clipboard` does not exist over plain HTTP, which is how a lab's network serves the console.
    if (document.execCommand('copy')) toast('Copied.');
    else toastError('The browser did not allow copying. The text is selected, so copy it by hand.');
  }

  return (
    <Field {...labelled}>
      {(control) => (
        <div className="ui-copy">
          <input ref={input} className="ui-input" readOnly value={value} {...control} />
          <Button icon={Copy} aria-label={`Copy: ${labelled.label}`} onClick={copy}>
            Copy
          </Button>
        </div>
      )}
    </Field>
  );
}
