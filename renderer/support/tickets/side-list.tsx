import { useCan } from '@renderer/stores/access';
import type { QueryState } from '@renderer/stores/queries';
import { confirmRemoval } from '@renderer/ui/confirm';
import { IconButton } from '@renderer/ui/links';
import { Section, SectionNote } from '@renderer/ui/record/section';
import { Pending } from '@renderer/ui/states';
import { useWrite } from '@renderer/ui/writing/use-write';
import { tickets } from '@shared/api/support/tickets';
import type { Write } from '@shared/client/writing/types';
import { IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import classes from './tickets.module.css';

interface SideListProps<Row> {
  title: string;
  empty: string;
  query: QueryState<{ data: Row[]; total: number }>;
  actions?: ReactNode;
  children: (row: Row) => ReactNode;
}

export function SideList<Row extends { id: number }>({
  title,
  empty,
  query,
  actions,
  children,
}: SideListProps<Row>): ReactNode {
  const rows = query.data?.data;
  return (
    <Section title={title} count={query.data?.total} actions={actions}>
      {!rows && <Pending query={query} lines={1} />}
      {rows?.length === 0 && <SectionNote>{empty}</SectionNote>}
      {!!rows?.length && (
        <ul className={classes.rows} tabIndex={0} aria-label={title}>
          {rows.map((row) => (
            <li key={row.id}>{children(row)}</li>
          ))}
        </ul>
      )}
    </Section>
  );
}

export function Assigned({
  name,
  detail,
  question,
  onRemove,
}: {
  name: string;
  detail?: string;
  question: string;
  onRemove: (write: Write) => Promise<unknown>;
}): ReactNode {
  const remove = useWrite(async ({ write }) => (await confirmRemoval(question)) && onRemove(write));
  return (
    <>
      <div>
        {name}
        {detail && <small>{detail}</small>}
      </div>
      {useCan(tickets.update) && (
        <IconButton label={`Remover ${name}`} icon={IconX} size="sm" onClick={remove.run} />
      )}
    </>
  );
}
