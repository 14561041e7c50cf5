import type { SVGProps } from 'react';
import { PAINT } from './paint';

/** Faces with the same widths on every system, so that a downloaded figure keeps its layout. */
export const FONT_FAMILY = 'Helvetica, Arial, "Liberation Sans", sans-serif';
export const FONT_SIZE = 12;
export const LINE_HEIGHT = 16;

let ruler: CanvasRenderingContext2D | null | undefined;

/** Roughly a letter's width, for a report that is drawn with no page to measure it. */
function emsOf(letter: string): number {
  if (/[ .,:;'[\]()/Iijlft′r-]/.test(letter)) return 0.3;
  if (/[mwMW%]/.test(letter)) return 0.87;
  return /\p{Uppercase}/u.test(letter) ? 0.72 : 0.57;
}

export function textWidth(text: string, bold = false): number {
  ruler ??= globalThis.document?.createElement('canvas').getContext('2d');
  if (!ruler)
    return Math.ceil(
      [...text].reduce((ems, letter) => ems + emsOf(letter), 0) * FONT_SIZE * (bold ? 1.08 : 1),
    );
  ruler.font = `${bold ? 'bold ' : ''}${FONT_SIZE}px ${FONT_FAMILY}`;
  return Math.ceil(ruler.measureText(text).width);
}

export const widest = (texts: ReadonlyArray<string | undefined>, bold = false) =>
  Math.max(0, ...texts.map((text) => (text ? textWidth(text, bold) : 0)));

/** One long word is an id, and ids differ at their ends, so it loses its middle instead. */
export function shorten(text: string, width: number, bold = false): string {
  if (textWidth(text, bold) <= width) return text;
  const letters = [...text];
  const cut = (kept: number) => {
    const head = text.includes(' ') ? kept : Math.ceil(kept * 0.4);
    return [...letters.slice(0, head), '…', ...letters.slice(letters.length - kept + head)].join('');
  };
  let kept = letters.length - 1;
  while (kept > 1 && textWidth(cut(kept), bold) > width) kept--;
  return cut(kept);
}

export function wrap(text: string, width: number, bold = false): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && textWidth(longer, bold) <= width) lines[lines.length - 1] = longer;
    else lines.push(shorten(word, width, bold));
  }
  return lines;
}

interface LabelProps extends Omit<SVGProps<SVGTextElement>, 'x' | 'y'> {
  x: number;
  /** The middle of the first line. */
  y: number;
  bold?: boolean;
  muted?: boolean;
  /** One line, several, or none. */
  text: string | readonly string[] | undefined;
}

export function Label({ x, y, bold, muted, text, ...rest }: LabelProps) {
  const lines = text ? [text].flat() : [];
  return lines.map((line, index) => (
    <text
      key={index}
      x={x}
      y={y + 4 + index * LINE_HEIGHT}
      fill={muted ? PAINT.muted : PAINT.ink}
      fontWeight={bold ? 'bold' : undefined}
      {...rest}
    >
      {line}
    </text>
  ));
}
