import { X } from 'lucide-react';
import { create } from 'zustand';
import { IconButton } from './button';
import { messageOf, TONE_ICONS } from './notice';

interface Toast {
  text: string;
  tone: 'success' | 'danger';
}

const SUCCESS_SHOWN_MS = 5_000;
const useToast = create<{ current: Toast | null }>(() => ({ current: null }));
const dismiss = (shown: Toast) =>
  useToast.setState(({ current }) => ({ current: current === shown ? null : current }));

/** Confirms that something was done. */
export function toast(text: string) {
  const current: Toast = { text, tone: 'success' };
  useToast.setState({ current });
  setTimeout(() => dismiss(current), SUCCESS_SHOWN_MS);
}

/** Stays until it is dismissed or replaced. */
export function toastError(error: unknown) {
  useToast.setState({ current: { text: messageOf(error), tone: 'danger' } });
}

export function Toaster() {
  const { current } = useToast();
  const Icon = TONE_ICONS[current?.tone ?? 'success'];
  return (
    <div className="ui-toaster" role="status" aria-live="polite">
      {current && (
        <div className="ui-toast" data-tone={current.tone}>
          <Icon aria-hidden />
          <span>{current.text}</span>
          <IconButton label="Dismiss" icon={X} size="small" onClick={() => dismiss(current)} />
        </div>
      )}
    </div>
  );
}
