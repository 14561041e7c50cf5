import { csvText } from '../../csv/write';
import type { ResultTable } from './table';

/** Unrounded, for further work. A file of synthetic results says so on every row. */
export function tableToCsv({ data, synthetic }: ResultTable): string {
  return csvText(synthetic ? data.map((row, index) => [...row, index === 0 ? 'Data' : 'synthetic']) : data);
}

const LATEX: Record<string, string> = {
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '<': '$<$',
  '>': '$>$',
  '|': '$|$',
  '−': '$-$',
  '×': '$\\times$',
  '′': "$'$",
  '–': '--',
  '’': "'",
  '\n': ' ',
  // After a line break, these would be read as its options.
  '[': '{[}',
  '*': '{*}',
};

const latex = (text: string) =>
  text.replace(/[\\~^<>|−×′–’\n[*&%$#_{}]/g, (character) => LATEX[character] ?? `\\${character}`);

const captionOf = ({ title, synthetic }: ResultTable) => (synthetic ? `${title} (synthetic data)` : title);

export function tableToLatex(table: ResultTable): string {
  const { id, columns, labelColumns, rows, notes } = table;
  const line = (cells: readonly string[]) => `    ${cells.map(latex).join(' & ')} \\\\`;
  return [
    '% Needs \\usepackage{booktabs}.',
    '\\begin{table}',
    '  \\centering\\small',
    `  \\caption{${latex(captionOf(table))}}`,
    `  \\label{tab:${id}}`,
    `  \\begin{tabular}{${columns.map((_, index) => (index < labelColumns ? 'l' : 'r')).join('')}}`,
    '    \\toprule',
    line(columns),
    '    \\midrule',
    ...rows.map(line),
    '    \\bottomrule',
    '  \\end{tabular}',
    ...(notes.length > 0 ? [`  \\par\\smallskip\\footnotesize ${latex(notes.join(' '))}`] : []),
    '\\end{table}',
    '',
  ].join('\n');
}

/** Labels come from files, and a control character among them could steer a terminal. */
export const printable = (text: string) => text.replace(/\p{Control}/gu, ' ');

export function tableToText(table: ResultTable): string {
  const { columns, labelColumns, rows, notes } = table;
  const widths = columns.map((name, index) =>
    rows.reduce((width, row) => Math.max(width, row[index]?.length ?? 0), name.length),
  );
  const line = (cells: readonly string[]) =>
    cells
      .map((cell, index) =>
        index < labelColumns ? cell.padEnd(widths[index] ?? 0) : cell.padStart(widths[index] ?? 0),
      )
      .join('  ')
      .trimEnd();
  const rule = line(widths.map((width) => '-'.repeat(width)));
  return [captionOf(table), line(columns), rule, ...rows.map(line), ...notes].map(printable).join('\n');
}
