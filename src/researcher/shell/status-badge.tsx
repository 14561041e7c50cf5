import type { StudyStatus, StudySummary } from '../../api/researcher-contract';
import { Badge, sentenceCase, type Tone } from '../../ui';

const TONES: Record<StudyStatus, Tone> = {
  draft: 'neutral',
  open: 'success',
  paused: 'warning',
  closed: 'neutral',
  archived: 'neutral',
};

export function StatusBadge({ study: { status, synthetic } }: { study: StudySummary }) {
  if (synthetic && status !== 'archived') return <Badge tone="warning">Synthetic</Badge>;
  return (
    <Badge tone={TONES[status]}>
      {sentenceCase(status)}
      {synthetic && ', synthetic'}
    </Badge>
  );
}
