import type { ReactNode } from 'react';
import type { ResultTable } from '../../core/analysis/result-tables';

export type DrawChart = (width: number) => ReactNode;

export interface FigureContent {
  /** Names its downloads. */
  id: string;
  title: string;
  /** Such as "Exploratory". Downloads carry them too. */
  marks?: readonly string[];
  /** What it shows, in words. */
  sentences: readonly string[];
  /** Stands beside the chart, in place of the sentences. */
  lead?: ReactNode;
  /** Without one, it is its tables. */
  chart?: DrawChart;
  /** How to read it, and why anything is missing. */
  notes: readonly string[];
  tables: readonly ResultTable[];
  /** The same figure for other cases, one shown at a time. Each then has a `view`, which names it. */
  alternatives?: readonly FigureContent[];
  view?: string;
}
