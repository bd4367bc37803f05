import { Text } from '@mantine/core';
import { useQuery } from '@renderer/stores/queries';
import { Card } from '@renderer/ui/charts/card';
import { DataTable, type Column } from '@renderer/ui/list/data-table';
import { SectionNote } from '@renderer/ui/record/section';
import { nextSteps, type NextStep } from '@shared/api/sales/prospects';
import type { ReactNode } from 'react';
import { leadScreens } from '../leads/screens';
import { opportunityScreens } from '../opportunities/screens';
import { StepDay } from './step-day';

const TITLE = 'Meus próximos passos';
const SHOWN = 8;
const SCREENS = { leads: leadScreens, opportunities: opportunityScreens };

const COLUMNS: Column<NextStep>[] = [
  { header: 'Passo', cell: (step) => step.next_step, detail: (step) => step.title },
  { header: 'Quando', width: 170, cell: (step) => <StepDay day={step.next_step_on} /> },
];

const linkTo = ({ resource, record_id }: NextStep): string => SCREENS[resource].show.to({ id: record_id });

export default function StepsCard(): ReactNode {
  const query = useQuery(nextSteps, { query: { perPage: SHOWN } });
  return (
    <Card title={TITLE} size="half" query={query}>
      {({ data, total }) => {
        if (total === 0)
          return <SectionNote>Nenhum passo marcado nos seus leads e oportunidades.</SectionNote>;
        const rows = data.map((step) => ({ ...step, id: `${step.resource}-${step.record_id}` }));
        return (
          <>
            <DataTable label={TITLE} columns={COLUMNS} rows={rows} linkTo={linkTo} />
            {total > SHOWN && (
              <Text size="xs" c="var(--muted)" ta="right">
                Os {SHOWN} primeiros, de {total}
              </Text>
            )}
          </>
        );
      }}
    </Card>
  );
}
