import type { Filters } from '../../core/analysis/dataset';
import type { Provenance } from '../../ui/charts/figure';
import type { DashboardData } from '../data/results';
import type { DataSource } from '../data/types';

/** What a section of the dashboard is drawn from. */
export interface View {
  data: DashboardData;
  provenance: Provenance;
  source: DataSource;
  revision: number;
  filters: Filters;
  setFilters(filters: Filters): void;
  /** `data` is still that of an earlier revision, or of other filters. */
  isStale: boolean;
  /** What the names of downloads start with. It says so if the data is synthetic. */
  fileName: string;
}
