import { useMutation } from '@tanstack/react-query';
import { Eye, EyeOff } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { Button, Card, Empty, ErrorState, formatMoment, Notice, toastError } from '../../ui';
import { FetchProgress } from '../data/fetch-progress';
import type { Snapshot } from '../data/types';
import { useHeld, useSnapshot } from '../data/use-study-data';
import { api } from '../shell/api';
import { useStudy } from '../shell/study';

interface LookGateProps {
  /** What the look is for. It goes in the audit log. */
  purpose: string;
  /** Shown only once comparisons may be seen. */
  children?: ReactNode;
  /** For a page that keeps part of itself open. `lock` is null once comparisons may be seen. */
  render?(snapshot: Snapshot, lock: ReactNode): ReactNode;
}

/**
 * Loads the current study's data, and keeps comparisons hidden while a preregistered study is recruiting, until
 * a look has been logged. One look shows the data of one moment, and ends when the page is left.
 */
export function LookGate({ purpose, children, render = (_, lock) => lock ?? children }: LookGateProps) {
  const { slug, status } = useStudy();
  const { data: snapshot, error, refetch, dataUpdatedAt } = useSnapshot(slug);
  const isLooking = useHeld((held) => held.slug === slug);
  const look = useMutation({
    async mutationFn() {
      await api.call('log_access', { slug, action: 'look', detail: { purpose } });
      await refetch({ throwOnError: true });
    },
  });
  const lookNow = () =>
    look.mutate(undefined, { onSuccess: () => useHeld.setState({ slug }), onError: toastError });
  useEffect(() => () => useHeld.setState({ slug: null }), []);

  if (!snapshot)
    return error ? <ErrorState error={error} onRetry={() => refetch()} /> : <FetchProgress slug={slug} />;
  const isGuarded = snapshot.preregistered && (status === 'open' || status === 'paused');
  const lock = isGuarded && !isLooking && (
    <Card>
      <Empty
        icon={EyeOff}
        title="Comparisons are hidden while this study is recruiting"
        action={
          <Button icon={Eye} busy={look.isPending} onClick={lookNow}>
            Look now
          </Button>
        }
      >
        The study is preregistered, and deciding when to stop after seeing results inflates false positives. A
        look is logged under your name and listed in the report. Closing the study shows the comparisons
        without one.
      </Empty>
    </Card>
  );
  return (
    <>
      {error && (
        <Notice tone="warning" title="This may be out of date">
          {error.message}
        </Notice>
      )}
      {isLooking && (
        <Notice
          title="Your look is logged"
          action={
            <Button size="small" busy={look.isPending} onClick={lookNow}>
              Look again
            </Button>
          }
        >
          This is the data as of {formatMoment(new Date(dataUpdatedAt).toISOString())}. Seeing newer data is
          another look.
        </Notice>
      )}
      {render(snapshot, lock || null)}
    </>
  );
}
