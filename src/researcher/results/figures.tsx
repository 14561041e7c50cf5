import { useMemo } from 'react';
import { Figure } from '../../ui/charts/figure';
import type { FigureOf } from '../../ui/figures/common';
import { figuresOf } from '../../ui/figures/sections';
import type { View } from './view';

/** `of` must keep its identity, or every chart is drawn again. */
export function Figures({ of, data, provenance }: View & { of: readonly FigureOf[] }) {
  const figures = useMemo(() => figuresOf(data, of), [data, of]);
  return figures.map((figure) => <Figure key={figure.id} content={figure} provenance={provenance} />);
}
