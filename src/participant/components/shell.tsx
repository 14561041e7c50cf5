import type { ComponentProps, ReactNode } from 'react';
import '../styles/base.css';
import '../styles/controls.css';
import '../styles/pages.css';
import type { DoorSurroundings, Surroundings } from '../surroundings';
import { directionOfLanguage } from './direction';

export interface ShellParts {
  /** Buttons for the top bar. */
  tools?: ReactNode;
  /** From 0 to 100. */
  progress?: number;
  warning?: string;
  children: ReactNode;
}

type ShellProps = ShellParts & DoorSurroundings & Pick<Surroundings, 'mode'> & ComponentProps<'div'>;

/** The top bar, and the place for a screen beneath it. */
export function Shell({ mode, entry, messages, tools, progress, warning, children, ...root }: ShellProps) {
  const [Bar, Main] = mode === 'live' ? (['header', 'main'] as const) : (['div', 'div'] as const);
  return (
    <div
      className="p-app"
      lang={entry?.language}
      dir={directionOfLanguage(entry?.language ?? messages.language)}
      {...root}
    >
      <Bar className="p-top">
        <div className="p-bar">
          <span className="p-mark" aria-hidden />
          <p className="p-bar-status" aria-live="polite">
            <span className={warning ? 'p-bar-warning' : 'p-bar-title'}>
              {warning ?? entry?.title ?? 'Oversight Lab'}
            </span>
          </p>
          {tools}
        </div>
        {progress !== undefined && (
          <progress className="p-progress" aria-label={messages.progress} max={100} value={progress} />
        )}
      </Bar>
      <Main className="p-main">{children}</Main>
    </div>
  );
}
