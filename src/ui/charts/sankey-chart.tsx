import { Sankey, type SankeyLinkProps, type SankeyNodeProps } from 'recharts';
import { formatCount } from '../format';
import { Label, textWidth, widest } from './text';

export interface Stage {
  label: string;
  colour: string;
}

export interface Stream {
  from: Stage;
  to: Stage;
  count: number;
  colour: string;
}

interface SankeyChartProps {
  width: number;
  /** From left to right, and within a column from top to bottom. */
  stages: readonly Stage[];
  streams: readonly Stream[];
}

const HEIGHT = 230;
const BAR = 8;

export function SankeyChart({ width, ...all }: SankeyChartProps) {
  const streams = all.streams.filter(({ count }) => count > 0);
  const stages = all.stages.filter((stage) => streams.some(({ from, to }) => stage === from || stage === to));
  const isEnd = (stage: Stage) => !streams.some(({ from }) => from === stage);
  const isStart = (stage: Stage) => !streams.some(({ to }) => to === stage);
  const data = {
    nodes: stages.map(({ label }) => ({ name: label })),
    links: streams.map(({ from, to, count }) => ({
      source: stages.indexOf(from),
      target: stages.indexOf(to),
      value: count,
    })),
  };

  function node({ x, y, height, index, payload }: SankeyNodeProps) {
    const stage = stages[index];
    if (!stage) return null;
    const total = formatCount(payload.value);
    const middle = y + height / 2;
    const beside = isEnd(stage) ? ({ x: x + BAR + 5 } as const) : ({ x: x - 5, textAnchor: 'end' } as const);
    return (
      <g>
        <rect x={x} y={y} width={BAR} height={Math.max(1, height)} fill={stage.colour} />
        {isStart(stage) ? (
          <Label x={-middle} y={x - 10} transform="rotate(-90)" textAnchor="middle" bold>
            {`${total} ${stage.label}`}
          </Label>
        ) : (
          <>
            <Label {...beside} y={middle - 7} bold>
              {total}
            </Label>
            <Label {...beside} y={middle + 7}>
              {stage.label}
            </Label>
          </>
        )}
      </g>
    );
  }

  function link({
    sourceX,
    sourceY,
    targetX,
    targetY,
    sourceControlX: bend,
    linkWidth,
    index,
  }: SankeyLinkProps) {
    const stream = streams[index];
    const thickness = Math.max(1, linkWidth);
    const [from, to] = [sourceY - thickness / 2, targetY - thickness / 2];
    // A ribbon, not a thick stroke, which would bulge where the bend is steep.
    const ribbon =
      `M${sourceX} ${from}C${bend} ${from} ${bend} ${to} ${targetX} ${to}v${thickness}` +
      `C${bend} ${to + thickness} ${bend} ${from + thickness} ${sourceX} ${from + thickness}z`;
    const count = stream && isEnd(stream.to) && !isOnlyStream(stream) ? formatCount(stream.count) : '';
    return (
      <g>
        <title>{`${stream?.from.label} → ${stream?.to.label}: ${stream?.count}`}</title>
        <path d={ribbon} fill={stream?.colour} fillOpacity={0.7} />
        <Label x={sourceX + 5} y={sourceY}>
          {thickness >= 12 && textWidth(count) < targetX - sourceX ? count : []}
        </Label>
      </g>
    );
  }

  const isOnlyStream = (stream: Stream) =>
    !streams.some((other) => other !== stream && other.from === stream.from);

  return (
    <Sankey
      {...{ width, data, node, link }}
      height={HEIGHT}
      margin={{
        top: 14,
        bottom: 14,
        left: 18,
        right: 8 + widest(all.stages.slice(-2).map(({ label }) => label)),
      }}
      nodeWidth={BAR}
      nodePadding={28}
      sort={false}
      accessibilityLayer={false}
    />
  );
}
