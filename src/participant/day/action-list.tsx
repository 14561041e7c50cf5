import type { ReactNode } from 'react';
import type { ActionView } from '../../core/study/view/types';
import { Details } from './details';
import { Notice } from './notice';

interface ActionListProps {
  eyebrow: string;
  title: string;
  intro: string;
  /** The one way on. */
  button: ReactNode;
  children: ReactNode;
}

/** Several actions to weigh on one screen. */
export function ActionList({ eyebrow, title, intro, button, children }: ActionListProps) {
  return (
    <div className="p-card p-action">
      <p className="p-agent">
        <span className="p-mark" aria-hidden />
        <span>{eyebrow}</span>
      </p>
      <div className="p-stack-sm">
        <h2 data-lead tabIndex={-1}>
          {title}
        </h2>
        <p className="p-muted">{intro}</p>
      </div>
      <ol className="p-listed">{children}</ol>
      {button}
    </div>
  );
}

interface ListedActionProps {
  action: ActionView;
  /** As things stand, it will not take effect. */
  isOut: boolean;
  children: ReactNode;
}

/** It says all that the action's prompt would, so that ways to oversee differ in nothing else. */
export function ListedAction({ action, isOut, children }: ListedActionProps) {
  return (
    <li>
      <h3 className={isOut ? 'p-out' : undefined}>{action.title}</h3>
      {action.rationale && <p className="p-muted">{action.rationale}</p>}
      <Details action={action} />
      {action.notice && <Notice text={action.notice} />}
      {children}
    </li>
  );
}
