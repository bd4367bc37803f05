import type { DayRange } from '@shared/domain/calendar';
import { useId, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Screen } from '../../routing/screen';
import { usePasses } from '../../stores/access';
import type { QueryState } from '../../stores/queries';
import { listLink } from '../list/list-link';
import { Pending } from '../states';
import classes from './card.module.css';

interface CardProps<Data> {
  title: string;
  /** Its share of a wide window's row; a quarter, by default. */
  size?: 'half' | 'full';
  /** Where the detail is, for those who may see it. `to` narrows the screen's own address. */
  more?: { screen: Screen; label: string; to?: string };
  query: QueryState<Data>;
  children: (data: Data) => ReactNode;
}

/** The `more` of a card whose figure is the total of a screen, on these filters and this period. */
export const opening = (
  screen: Screen,
  filters = {},
  range: DayRange | null = null,
): CardProps<unknown>['more'] => ({
  screen,
  label: 'Abrir',
  to: listLink(screen, filters, range),
});

/** A dashboard's card, which waits and fails on its own. */
export function Card<Data>({ title, size, more, query, children }: CardProps<Data>): ReactNode {
  const id = useId();
  const opens = usePasses(more?.screen);
  return (
    <section className={classes.card} data-size={size} aria-labelledby={id}>
      <div className={classes.header}>
        <h2 id={id}>{title}</h2>
        {more && opens && <Link to={more.to ?? more.screen.to()}>{more.label}</Link>}
      </div>
      {query.data === undefined ? <Pending query={query} lines={2} /> : children(query.data)}
    </section>
  );
}

export function CardGrid({ children }: { children: ReactNode }): ReactNode {
  return <div className={classes.grid}>{children}</div>;
}
