import type { CSSProperties, ReactNode } from 'react';

interface Headed {
  description?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

function Heading({ description, actions, children }: Headed) {
  return (
    <div className="ui-heading">
      <div>
        {children}
        {description && <p className="ui-muted">{description}</p>}
      </div>
      {actions && <Row>{actions}</Row>}
    </div>
  );
}

/** The root of every console page: its one `h1`, the tab's title, and its sections spaced evenly. */
export function Page({ title, wide, children, ...heading }: Headed & { title: string; wide?: boolean }) {
  return (
    <div className="ui-page" data-wide={wide || undefined}>
      <title>{`${title} · Oversight Lab`}</title>
      <Heading {...heading}>
        <h1>{title}</h1>
      </Heading>
      {children}
    </div>
  );
}

/** `flush` lets a table or list run to the card's edges. */
export function Card({ title, flush, children, ...heading }: Headed & { title?: string; flush?: boolean }) {
  return (
    <section className="ui-card" aria-label={title}>
      {title && (
        <Heading {...heading}>
          <h2>{title}</h2>
        </Heading>
      )}
      {children && <div className={flush ? 'ui-card-flush' : 'ui-card-body'}>{children}</div>}
    </section>
  );
}

export function Stack({ gap, children }: { gap?: 'tight' | 'loose'; children: ReactNode }) {
  return (
    <div className="ui-stack" data-gap={gap}>
      {children}
    </div>
  );
}

interface RowProps {
  justify?: 'between' | 'end';
  /** `end` lines buttons up with the inputs of labelled fields. */
  align?: 'start' | 'end';
  children: ReactNode;
}

export function Row({ justify, align, children }: RowProps) {
  return (
    <div className="ui-row" data-justify={justify} data-align={align}>
      {children}
    </div>
  );
}

/** As many equal columns as fit, each at least `min` wide. */
export function Grid({ min = '16rem', children }: { min?: string; children: ReactNode }) {
  return (
    <div className="ui-grid" style={{ '--column': min } as CSSProperties}>
      {children}
    </div>
  );
}

export function Stat({ label, value, note }: { label: string; value: ReactNode; note?: ReactNode }) {
  return (
    <dl className="ui-stat">
      <dt>{label}</dt>
      <dd className="ui-stat-value">{value}</dd>
      {note && <dd className="ui-muted">{note}</dd>}
    </dl>
  );
}

/** Label and value pairs. */
export function Facts({ items }: { items: ReadonlyArray<readonly [label: string, value: ReactNode]> }) {
  return (
    <dl className="ui-facts">
      {items.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
