import { useEffect, useMemo, useRef, useState } from 'react';
import type { DrawChart } from './content';
import { useInTurn } from './in-turn';
import { FONT_FAMILY } from './text';
import './charts.css';

/** Draws a chart at the width that it is given. To a screen reader it is one image. */
export function ChartArea({ label, chart }: { label: string; chart: DrawChart }) {
  const area = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useEffect(() => {
    // A chart that is hidden for a moment has no width, and keeps what it has drawn.
    const observer = new ResizeObserver(([entry]) =>
      setWidth((last) => Math.floor(entry?.contentRect.width ?? 0) || last),
    );
    if (area.current) observer.observe(area.current);
    return () => observer.disconnect();
  }, []);
  const wanted = useMemo(() => (width > 0 ? chart(width) : null), [chart, width]);
  const shown = useInTurn(wanted, area);
  return (
    <div
      ref={area}
      className="chart"
      role="img"
      aria-label={label}
      aria-busy={!shown || shown !== wanted}
      style={{ fontFamily: FONT_FAMILY }}
    >
      {shown}
    </div>
  );
}
