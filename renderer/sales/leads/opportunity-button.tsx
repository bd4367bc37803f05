import { Button } from '@mantine/core';
import { useCan, usePasses } from '@renderer/stores/access';
import { notifyAndLeave } from '@renderer/ui/notify';
import { useWrite } from '@renderer/ui/writing/use-write';
import { leads, type Lead } from '@shared/api/sales/leads';
import { IconTargetArrow } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { opportunityScreens } from '../opportunities/screens';

const ICON = <IconTargetArrow size={15} />;

/** Makes the lead's opportunity, and from then on leads to it. */
export function OpportunityButton({ lead }: { lead: Lead }): ReactNode {
  const navigate = useNavigate();
  const mayConvert = useCan(leads.convert);
  const mayChange = useCan(leads.update);
  const mayOpen = usePasses(opportunityScreens.show);
  const conversion = useWrite(async ({ write }) => {
    const { id } = await write(leads.convert, { params: { id: lead.id } });
    notifyAndLeave('Oportunidade Criada');
    if (mayOpen) await navigate(opportunityScreens.show.to({ id }));
  });
  if (lead.opportunity_id) {
    const to = opportunityScreens.show.to({ id: lead.opportunity_id });
    return (
      mayOpen && (
        <Button component={Link} to={to} variant="default" leftSection={ICON}>
          Ver oportunidade
        </Button>
      )
    );
  }
  return (
    mayConvert &&
    mayChange && (
      <Button leftSection={ICON} loading={conversion.running} onClick={() => conversion.run()}>
        Gerar oportunidade
      </Button>
    )
  );
}
