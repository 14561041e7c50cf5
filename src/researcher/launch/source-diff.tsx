import './launch.css';
import { structuredPatch } from 'diff';
import { useMemo } from 'react';
import { Notice } from '../../ui';

/** Comparing two unrelated files is quadratic, and nobody reads the result. */
const MAX_CHANGED_LINES = 3_000;

export function SourceDiff({ before, after }: { before: string; after: string }) {
  const patch = useMemo(
    () =>
      structuredPatch('', '', before, after, '', '', {
        context: 2,
        stripTrailingCr: true,
        maxEditLength: MAX_CHANGED_LINES,
      }),
    [before, after],
  );
  if (!patch) return <Notice tone="neutral">Too much has changed to show line by line.</Notice>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <section className="diff" aria-label="Changes" tabIndex={0}>
      {patch.hunks.map(({ newStart, lines }) => (
        <div key={newStart}>
          <p>Line {newStart}</p>
          {lines.map((line, index) => {
            const Line = line.startsWith('+') ? 'ins' : line.startsWith('-') ? 'del' : 'span';
            return <Line key={index}>{`${line[0]} ${line.slice(1)}`}</Line>;
          })}
        </div>
      ))}
    </section>
  );
}
