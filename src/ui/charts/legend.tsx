import { DefaultLegendContent, type SymbolType } from 'recharts';
import { PAINT } from './paint';
import { shorten } from './text';

const MARKS = {
  block: { type: 'square' },
  dot: { type: 'circle' },
  ring: { type: 'circle', dot: { symbol: 'circle', fill: PAINT.surface, stroke: PAINT.ink } },
  dashes: { type: 'plainline', payload: { strokeDasharray: '8 4' } },
} as const;

export interface Key {
  label: string;
  colour: string;
  mark?: keyof typeof MARKS | SymbolType;
}

const isOwn = (mark: string): mark is keyof typeof MARKS => mark in MARKS;

/** It stands outside the charts, since several may share it. */
export function Legend({ width, keys }: { width: number; keys: readonly Key[] }) {
  const payload = keys.map(({ label, colour, mark = 'block' }) => ({
    value: shorten(label, width - 32),
    color: colour,
    ...(isOwn(mark) ? MARKS[mark] : { type: mark }),
  }));
  return (
    <div style={{ width }}>
      <DefaultLegendContent payload={payload} align="left" iconSize={12} labelStyle={{ color: PAINT.ink }} />
    </div>
  );
}
