import { type RefObject, useEffect, useState } from 'react';
import { flushSync } from 'react-dom';

const waiting = new Map<Element, () => void>();
let scheduled = false;

function distanceFromView(element: Element) {
  const { top, bottom } = element.getBoundingClientRect();
  return Math.max(0, top - window.innerHeight, -bottom);
}

function schedule() {
  if (scheduled || waiting.size === 0) return;
  scheduled = true;
  setTimeout(() => {
    scheduled = false;
    const [nearest] = [...waiting].sort(([a], [b]) => distanceFromView(a) - distanceFromView(b));
    if (!nearest) return;
    waiting.delete(nearest[0]);
    schedule();
    flushSync(nearest[1]);
  });
}

/**
 * Follows `value`, one element a task and nearest the view first; undefined until its first turn. React cannot
 * interrupt the drawing of a Recharts chart, so a page of them drawn at once would freeze.
 */
export function useInTurn<Value>(value: Value, place: RefObject<Element | null>): Value | undefined {
  const [shown, setShown] = useState<Value>();
  useEffect(() => {
    const element = place.current;
    if (!element) return;
    waiting.set(element, () => setShown(() => value));
    schedule();
    return () => void waiting.delete(element);
  }, [value, place]);
  return shown;
}
