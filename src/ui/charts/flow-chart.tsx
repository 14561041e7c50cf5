import type { ReactNode } from 'react';
import { formatCount } from '../format';
import { Drawing } from './drawing';
import { PAINT } from './paint';
import { evenColumns } from './panels';
import { Label, LINE_HEIGHT, textWidth, wrap } from './text';

interface Count {
  label: string;
  count: number;
}

/** A point that people reached, and those who went no further. */
export interface FlowStep extends Count {
  losses: readonly Count[];
}

interface FlowBranch {
  title: string;
  colour: string;
  steps: readonly FlowStep[];
}

const GAP = 20;
const NARROWEST = 210;
const WIDEST = 340;
const SPINE = 14;
const PADDING = 10;

function countLine({ label, count }: Count, x: number, y: number, width: number, box: boolean) {
  const number = formatCount(count);
  const lines = wrap(label, width - textWidth(number, true) - 8);
  const node = (
    <g key={y}>
      <Label x={x} y={y + LINE_HEIGHT / 2} muted={!box}>
        {lines}
      </Label>
      <Label x={x + width} y={y + LINE_HEIGHT / 2} textAnchor="end" bold={box} muted={!box}>
        {number}
      </Label>
    </g>
  );
  return { node, height: lines.length * LINE_HEIGHT };
}

/** Boxes down a spine, from which each loss branches off. `floors` keeps neighbouring columns level. */
function column(steps: readonly FlowStep[], width: number, colour: string, floors: readonly number[] = []) {
  const nodes: ReactNode[] = [];
  const tops: number[] = [];
  let y = 0;
  for (const [index, step] of steps.entries()) {
    y = Math.max(y, floors[index] ?? 0);
    tops.push(y);
    const box = countLine(step, PADDING, y + 7, width - 2 * PADDING, true);
    const frame = { y, width, height: box.height + 14, rx: 5 };
    nodes.push(<rect key={y} {...frame} fill={PAINT.surface} stroke={colour} strokeWidth={1.25} />, box.node);
    y += frame.height + (step.losses.length > 0 ? 8 : 4);
    for (const loss of step.losses) {
      const line = countLine(loss, SPINE + 18, y, width - SPINE - 18 - PADDING, false);
      nodes.push(<path key={`to ${y}`} d={`M${SPINE} ${y + 8}h12`} stroke={PAINT.axis} />, line.node);
      y += line.height + 4;
    }
    if (index < steps.length - 1 || step.losses.length > 0) y += 10;
  }
  return { nodes, tops, height: y };
}

interface FlowChartProps {
  width: number;
  trunk: readonly FlowStep[];
  branches: readonly FlowBranch[];
}

/** Who arrived, and where each was lost: common steps, then a column for each condition. */
export function FlowChart({ width, trunk, branches }: FlowChartProps) {
  const indent = 2 * SPINE;
  const columns = evenColumns(branches.length, (width - indent + GAP) / (NARROWEST + GAP));
  const each = Math.min(WIDEST, (width - indent - 2 + GAP) / columns - GAP);
  const common = column(trunk, Math.min(width - 2, each + indent), PAINT.axis);
  const nodes: ReactNode[] = [];
  let [top, lastFork] = [common.height + 14, common.height];
  for (let first = 0; first < branches.length; first += columns) {
    const row = branches.slice(first, first + columns);
    const loose = row.map(({ steps, colour }) => column(steps, each, colour));
    const floors = levelFloors(loose.map(({ tops }) => tops));
    const drawn = row.map((branch) => ({ ...branch, ...column(branch.steps, each, branch.colour, floors) }));
    for (const [index, { title, colour, nodes: boxes, tops }] of drawn.entries()) {
      const left = indent + index * (each + GAP);
      nodes.push(
        <g key={title} transform={`translate(${left} ${top + 34})`}>
          <path d={`M${SPINE - left} -34H${SPINE}V${tops.at(-1)}`} fill="none" stroke={PAINT.axis} />
          <circle cx={SPINE} cy={-16} r={5} fill={colour} />
          <Label x={SPINE + 12} y={-16} bold>
            {wrap(title, each - SPINE - 12, true).slice(0, 1)}
          </Label>
          {boxes}
        </g>,
      );
    }
    lastFork = top;
    top += 34 + Math.max(...drawn.map(({ height }) => height)) + GAP;
  }
  return (
    <Drawing width={width} height={top - 12}>
      <g transform="translate(1 1)">
        <path d={`M${SPINE} 0V${lastFork}`} stroke={PAINT.axis} />
        {common.nodes}
        {nodes}
      </g>
    </Drawing>
  );
}

/** Where each step must start for it to clear the tallest gap above it in any column. */
function levelFloors(columns: ReadonlyArray<readonly number[]>): number[] {
  let floor = 0;
  return (columns[0] ?? []).map((_, step) => {
    floor += Math.max(...columns.map((tops) => (tops[step] ?? 0) - (tops[step - 1] ?? 0)));
    return floor;
  });
}
