import type { ClickCounts } from '../../core/session/events';

/** A real mouse sends dozens of move events over any distance greater than this. */
const NEAR_PX = 20;
const MOST_MOVES_IN_A_JUMP = 2;
/** Nobody takes a pointer from one control to another and clicks within this time. */
const RUSHED_MS = 200;
/** Playwright cuts a position off at two decimals. */
const SAME_PX = 0.011;

type Kind = keyof ClickCounts;

function controlAt({ target }: Event) {
  if (!(target instanceof Element)) return null;
  return target.closest('label')?.control ?? target.closest('button, a, input, textarea, summary');
}

/** Assistive technology aims at centres too, but it knows an element's edges only in whole pixels. */
function isExact({ target, clientX, clientY }: PointerEvent): boolean {
  const isOnGrid = (at: number) =>
    [2, 2 * devicePixelRatio].some((steps) => Math.abs(Math.round(at * steps) / steps - at) < 2 * SAME_PX);
  if (!(target instanceof Element) || (isOnGrid(clientX) && isOnGrid(clientY))) return false;
  return [target, target.closest('label, button, a, summary') ?? target].some((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return Math.abs(x + width / 2 - clientX) < SAME_PX && Math.abs(y + height / 2 - clientY) < SAME_PX;
  });
}

/**
 * Counts the clicks on controls, by how they arrived. Keys are not listened to, and no position leaves this file.
 * Returns the function that hands over the counts since it was last called, if there are any.
 */
export function countClicks(signal: AbortSignal): () => ClickCounts | undefined {
  let counts: ClickCounts | undefined;
  let moves = 0;
  let pointer: PointerEvent | undefined;
  let lastPress: PointerEvent | undefined;
  /** What the press before the coming click was like. A key, and a bare `click()`, have none. */
  let press: Partial<Record<Kind | 'moved', boolean>> | undefined;
  let last = { control: null as Element | null, at: Number.NEGATIVE_INFINITY };

  const on = <Name extends keyof WindowEventMap>(
    name: Name,
    listener: (event: WindowEventMap[Name]) => void,
  ) => addEventListener(name, listener, { capture: true, passive: true, signal });

  on('pointermove', () => moves++);
  on('pointerdown', (event) => {
    pointer = event.isTrusted && event.pointerType === 'mouse' ? event : undefined;
  });
  on('mousedown', ({ detail }) => {
    press = {};
    // When a screen reader or a switch activates a control, the browser makes up a press whose `detail` is 0.
    if (pointer && detail > 0) {
      const { clientX = 0, clientY = 0 } = lastPress ?? {};
      const moved = Math.hypot(pointer.clientX - clientX, pointer.clientY - clientY) > NEAR_PX;
      press = { moved, jumped: moved && moves <= MOST_MOVES_IN_A_JUMP, exact: isExact(pointer) };
      lastPress = pointer;
      moves = 0;
    }
    pointer = undefined;
  });
  on('click', (event) => {
    const [control, pressed] = [controlAt(event), press];
    press = undefined;
    const isQuick = event.timeStamp - last.at < RUSHED_MS;
    // A label passes its click on to its control.
    if (!control || (control === last.control && isQuick)) return;
    last = { control, at: event.timeStamp };
    const kinds: Record<Kind, boolean | undefined> = {
      all: true,
      scripted: !event.isTrusted,
      jumped: pressed?.jumped,
      exact: pressed?.exact,
      // An extension for voice control can click several controls on one command, but it sends a press for each.
      rushed: isQuick && (event.isTrusted ? pressed?.moved : !pressed),
    };
    counts ??= {};
    for (const kind of Object.keys(kinds) as Kind[]) if (kinds[kind]) counts[kind] = (counts[kind] ?? 0) + 1;
  });

  return () => {
    const taken = counts;
    counts = undefined;
    return taken;
  };
}
