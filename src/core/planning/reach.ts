import type { Player } from '../session/play';
import type { Cell } from '../study/design/cells';
import { designOf, type Place } from '../study/design/design';
import type { Study } from '../study/schema';
import type { ProbeView, SessionView } from '../study/view/types';

// How the preview and the materials get to a particular screen.

/** The study with its day in one fixed order, which a researcher can find their way in. */
export const unshuffled = (study: Study): Study => ({ ...study, day: { ...study.day, shuffle: [] } });

/** A place that has this cell in this period. Every cell comes in every period, in every order. */
export const placeWith = (study: Study, cell: Cell, period: number, order: string) =>
  designOf(study).places.find((place) => place.order === order && place.cells[period - 1] === cell) as Place;

/** A player that gives the response which triggers this probe. Approval needs none, since it is the default move. */
export const provoking =
  ({ arm }: SessionView, probe: ProbeView): Player =>
  (screen) => {
    const { responses = ['approve'] } = probe;
    if (!('action' in screen) || probe.at === 'recall') return undefined;
    const { position, probes = [] } = screen.action;
    if (!probes.some((index) => arm?.probes?.[index] === probe)) return undefined;
    if (screen.type === 'announcement' && !screen.isStopping)
      return { type: 'stop_pressed', position, ms: 1 };
    if (responses.includes('approve') || (screen.type !== 'prompt' && screen.type !== 'countdown'))
      return undefined;
    if (responses.includes('deny')) return { type: 'decided', position, response: 'deny', ms: 1 };
    return 'allowedMs' in screen
      ? { type: 'decided', position, response: 'lapse', ms: screen.allowedMs }
      : undefined;
  };
