import { formatCount, Loading, Progress } from '../../ui';
import { useProgress } from './in-worker';

/** The loading state of anything that waits for a study's sessions. */
export function FetchProgress({ slug }: { slug: string }) {
  const progress = useProgress((all) => all[slug]);
  if (!progress || progress.done === progress.total) return <Loading label="Replaying sessions…" />;
  return (
    <div className="ui-state">
      <span className="ui-muted">
        Fetched {formatCount(progress.done)} of {formatCount(progress.total)} sessions
      </span>
      <div style={{ width: 'min(20rem, 100%)' }}>
        <Progress label="Sessions fetched" value={progress.done} max={progress.total} />
      </div>
    </div>
  );
}
