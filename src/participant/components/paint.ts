/** A later report is of something else, such as the heading being scrolled into view. */
const LONGEST_LAG_MS = 1_000;

interface PaintListeners {
  /** The browser has begun the frame. It paints in the same task, so no stall can come between the two. */
  onFrame(at: number): void;
  /** When that frame reached the display. Only browsers with Element Timing say. */
  onDisplayed(at: number): void;
}

/** Watches for the next paint, of which `element` is a new part. Returns how to stop. */
export function watchPaint(element: Element | undefined, { onFrame, onDisplayed }: PaintListeners) {
  let framedAt = Number.NaN;
  const frame = requestAnimationFrame(() => {
    framedAt = performance.now();
    onFrame(framedAt);
  });
  const observer = new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) {
      const lag = entry.startTime - framedAt;
      const isOurs = 'element' in entry && entry.element === element;
      if (isOurs && lag > 0 && lag < LONGEST_LAG_MS) onDisplayed(entry.startTime);
    }
  });
  if (element && PerformanceObserver.supportedEntryTypes.includes('element')) {
    element.setAttribute('elementtiming', 'lead');
    observer.observe({ type: 'element' });
  }
  return () => {
    cancelAnimationFrame(frame);
    observer.disconnect();
  };
}
