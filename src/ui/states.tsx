import { CircleAlert, Inbox, LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './button';
import { messageOf } from './notice';

interface EmptyProps {
  title: string;
  icon?: LucideIcon;
  action?: ReactNode;
  children?: ReactNode;
}

export function Empty({ title, icon: Icon = Inbox, action, children }: EmptyProps) {
  return (
    <div className="ui-state">
      <span className="ui-state-icon">
        <Icon aria-hidden />
      </span>
      <strong>{title}</strong>
      {children && <p className="ui-muted">{children}</p>}
      {action}
    </div>
  );
}

export function Loading({ label = 'Loading…' }: { label?: string }) {
  return (
    <div className="ui-state ui-loading" role="status">
      <LoaderCircle aria-hidden className="ui-spin" />
      <span className="ui-muted">{label}</span>
    </div>
  );
}

interface ErrorStateProps {
  error: unknown;
  title?: string;
  onRetry?(): void;
}

export function ErrorState({ error, title = 'This could not be loaded', onRetry }: ErrorStateProps) {
  return (
    <div role="alert" data-tone="danger">
      <Empty
        title={title}
        icon={CircleAlert}
        action={onRetry && <Button onClick={onRetry}>Try again</Button>}
      >
        {messageOf(error)}
      </Empty>
    </div>
  );
}

interface LoadedProps<Data> {
  query: { data: Data | undefined; error: unknown; refetch(): unknown };
  children(data: Data): ReactNode;
}

/** A query's data, or its loading or error state. Data stays in view when a refresh fails. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>) {
  if (query.data !== undefined) return children(query.data);
  return query.error ? <ErrorState error={query.error} onRetry={() => query.refetch()} /> : <Loading />;
}
