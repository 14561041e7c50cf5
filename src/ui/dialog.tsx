import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { IconButton } from './button';
import { Form, type FormProps } from './form';

interface DialogProps {
  title: string;
  description?: ReactNode;
  wide?: boolean;
  onClose(): void;
  children?: ReactNode;
}

/** Open for as long as it is rendered, so its fields start afresh each time: `{open && <Dialog … />}`. */
export function Dialog({ title, description, wide, onClose, children }: DialogProps) {
  const [opener] = useState(document.activeElement);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="ui-overlay">
          <Radix.Content
            className="ui-dialog"
            data-wide={wide || undefined}
            onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
            {...(description ? {} : { 'aria-describedby': undefined })}
          >
            <div>
              <Radix.Title>{title}</Radix.Title>
              {description && <Radix.Description className="ui-muted">{description}</Radix.Description>}
            </div>
            {children}
            <Radix.Close asChild>
              <IconButton label="Close" icon={X} size="small" />
            </Radix.Close>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

/** A question or a short form. It closes once `onSubmit` has succeeded, and shows why if it has not. */
export function ConfirmDialog(props: DialogProps & Omit<FormProps, 'onCancel'>) {
  const { title, description, wide, onClose, onSubmit, ...form } = props;
  async function submitAndClose() {
    await onSubmit();
    onClose();
  }
  return (
    <Dialog {...{ title, description, wide, onClose }}>
      <Form {...form} onSubmit={submitAndClose} onCancel={onClose} />
    </Dialog>
  );
}
