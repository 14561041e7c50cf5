import { ChevronLeft, ChevronRight } from 'lucide-react';
import { IconButton } from './button';
import { formatCount } from './format';

interface PagerProps {
  /** From 0. */
  page: number;
  pageSize: number;
  total: number;
  onPage(page: number): void;
}

/** Draws nothing where one page holds everything. */
export function Pager({ page, pageSize, total, onPage }: PagerProps) {
  if (total <= pageSize) return null;
  const last = Math.min(total, (page + 1) * pageSize);
  return (
    <div className="ui-pager">
      <span aria-live="polite">
        {formatCount(page * pageSize + 1)}–{formatCount(last)} of {formatCount(total)}
      </span>
      <IconButton
        label="Previous page"
        icon={ChevronLeft}
        disabled={page === 0}
        onClick={() => onPage(page - 1)}
      />
      <IconButton
        label="Next page"
        icon={ChevronRight}
        disabled={last === total}
        onClick={() => onPage(page + 1)}
      />
    </div>
  );
}
