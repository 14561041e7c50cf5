import { Drawing } from './drawing';
import { PAINT } from './paint';
import { Label, textWidth } from './text';

export interface Key {
  label: string;
  colour: string;
  mark?: 'dot' | 'ring' | 'dashes';
}

const LINE = 20;

function Mark({ colour, mark }: Key) {
  if (!mark) return <rect y={-6} width={12} height={12} rx={2} fill={colour} />;
  if (mark === 'dashes') return <path d="M6 -7v14" stroke={colour} strokeDasharray="3 2.5" />;
  return (
    <circle cx={6} r={3.75} stroke={colour} strokeWidth={2} fill={mark === 'dot' ? colour : PAINT.surface} />
  );
}

/** Drawn in SVG, so that a downloaded figure keeps it. */
export function Legend({ width, keys }: { width: number; keys: readonly Key[] }) {
  let [x, y] = [0, LINE / 2];
  const placed = keys.map((key) => {
    const span = 18 + textWidth(key.label);
    if (x > 0 && x + span > width) [x, y] = [0, y + LINE];
    const transform = `translate(${x} ${y})`;
    x += span + 16;
    return { key, transform };
  });
  return (
    <Drawing width={width} height={y + LINE / 2}>
      {placed.map(({ key, transform }) => (
        <g key={transform} transform={transform}>
          <Mark {...key} />
          <Label x={18} y={0}>
            {key.label}
          </Label>
        </g>
      ))}
    </Drawing>
  );
}
