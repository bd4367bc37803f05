import { counted } from '@shared/domain/counts';
import { IconChevronLeft, IconChevronRight, IconChevronsLeft, IconChevronsRight } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { IconButton } from '../links';
import classes from './list.module.css';

interface PagerProps {
  total: number | undefined;
  page: number;
  lastPage: number;
  setPage: (page: number) => void;
}

export function Pager({ total, page, lastPage, setPage }: PagerProps): ReactNode {
  const [isFirst, isLast] = [page <= 1, page >= lastPage];
  return (
    <div className={classes.footer}>
      <span aria-live="polite">{total !== undefined && counted(total, 'registro', 'registros')}</span>
      {lastPage > 1 && (
        <nav aria-label="Páginas">
          <IconButton
            label="Primeira página"
            icon={IconChevronsLeft}
            disabled={isFirst}
            onClick={() => setPage(1)}
          />
          <IconButton
            label="Página anterior"
            icon={IconChevronLeft}
            disabled={isFirst}
            onClick={() => setPage(page - 1)}
          />
          <span className="figures">
            Página {page} de {lastPage}
          </span>
          <IconButton
            label="Próxima página"
            icon={IconChevronRight}
            disabled={isLast}
            onClick={() => setPage(page + 1)}
          />
          <IconButton
            label="Última página"
            icon={IconChevronsRight}
            disabled={isLast}
            onClick={() => setPage(lastPage)}
          />
        </nav>
      )}
    </div>
  );
}
