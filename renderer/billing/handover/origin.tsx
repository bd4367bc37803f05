import { Button } from '@mantine/core';
import type { RecordSlotProps } from '@renderer/routing/slots';
import { usePasses } from '@renderer/stores/access';
import { useQuery } from '@renderer/stores/queries';
import { opportunities } from '@shared/api/sales/opportunities';
import { IconTargetArrow } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { opportunityScreens } from '../../sales/opportunities/screens';

const LINKS: Record<string, string> = {
  contracts: 'contract_id',
  projects: 'project_id',
  sales: 'products_sale_id',
};

/** Leads back to the opportunity that was handed over as this record. */
export default function Origin({ resource, id }: RecordSlotProps): ReactNode {
  const query = { filter: `equal|opportunities.${LINKS[resource]}|${id}` };
  const origin = useQuery(opportunities.list, usePasses(opportunityScreens.show) ? { query } : null).data
    ?.data[0];
  return (
    origin && (
      <Button
        component={Link}
        to={opportunityScreens.show.to({ id: origin.id })}
        variant="default"
        leftSection={<IconTargetArrow size={15} />}
      >
        Ver oportunidade
      </Button>
    )
  );
}
