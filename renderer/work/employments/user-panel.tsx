import type { RecordSlotProps } from '@renderer/routing/slots';
import { useQuery } from '@renderer/stores/queries';
import { DataTable } from '@renderer/ui/list/data-table';
import { Section } from '@renderer/ui/record/section';
import { Pending } from '@renderer/ui/states';
import { employments, type Employment } from '@shared/api/work/employments';
import { useState, type ReactNode } from 'react';
import { employmentColumns } from './columns';
import { EmploymentForm } from './form';

export default function UserEmployment({ id }: RecordSlotProps): ReactNode {
  const query = useQuery(employments.show, { params: { id } });
  const [editing, setEditing] = useState<Employment | null>(null);
  // A client's user has none, and someone else's is only for those who see everyone's hours.
  if (query.error?.status === 404 || query.error?.status === 403) return null;
  return (
    <Section title="Vínculo">
      {query.data ? (
        <DataTable label="Vínculo" columns={employmentColumns(setEditing)} rows={[query.data]} />
      ) : (
        <Pending query={query} lines={2} />
      )}
      {editing && <EmploymentForm employment={editing} onClose={() => setEditing(null)} />}
    </Section>
  );
}
