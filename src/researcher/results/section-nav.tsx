import { useEffect, useState } from 'react';
import type { Section } from '../../ui/figures/sections';

/** A thin band a third of the way down the window. The section that crosses it is the one being read. */
const READING_LINE = '-33% 0px -66% 0px';

/** A link to a fragment would resolve against the page's `<base>`, and leave it. */
function jumpTo(id: string) {
  const heading = document.getElementById(id)?.querySelector('h2');
  heading?.scrollIntoView();
  heading?.focus({ preventScroll: true });
}

export function SectionNav({ sections }: { sections: readonly Section[] }) {
  const [current, setCurrent] = useState<string>();
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => setCurrent((last) => entries.find((entry) => entry.isIntersecting)?.target.id ?? last),
      { rootMargin: READING_LINE },
    );
    for (const section of sections.flatMap(({ id }) => document.getElementById(id) ?? []))
      observer.observe(section);
    return () => observer.disconnect();
  }, [sections]);
  return (
    <nav className="results-nav" aria-label="Sections of the results">
      {sections.map(({ id, title }) => (
        <button key={id} type="button" aria-current={id === current || undefined} onClick={() => jumpTo(id)}>
          {title}
        </button>
      ))}
    </nav>
  );
}
