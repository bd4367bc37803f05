import { useCan } from '@renderer/stores/access';
import { useAdapter } from '@renderer/stores/app-state';
import { formatMoment } from '@renderer/stores/clock';
import { StatusBadge } from '@renderer/ui/badges';
import { Fact, PendingRecord, RecordPage } from '@renderer/ui/record/record-page';
import { Section, SectionNote, SectionText } from '@renderer/ui/record/section';
import { StatusDropdown } from '@renderer/ui/record/status-dropdown';
import { useRecord } from '@renderer/ui/record/use-record';
import { leads } from '@shared/api/sales/leads';
import { asSeen } from '@shared/client/writing/types';
import type { ReactNode } from 'react';
import { OpportunityButton } from './opportunity-button';
import { leadScreens } from './screens';
import { ProspectFacts } from '../prospects/facts';
import { StepSection } from '../prospects/step-section';

export default function LeadShow(): ReactNode {
  const record = useRecord(leads, leadScreens, { removedMessage: 'Lead Removido' });
  const mayChange = useCan(leads.update);
  const mayMove = useAdapter().takesPartialUpdates && mayChange;
  const lead = record.data;
  if (!lead) return <PendingRecord record={record} />;
  return (
    <RecordPage
      record={record}
      title={lead.title}
      actions={
        <>
          <OpportunityButton lead={lead} />
          {mayMove && (
            <StatusDropdown
              statuses={leads.statuses}
              value={lead.status_id}
              save={(status_id, { save }) => save(leads, { status_id }, { record: asSeen(lead) })}
              savedMessage="Lead Atualizado"
            />
          )}
        </>
      }
      subtitle={
        <>
          <span className="figures">Lead #{lead.id}</span>
          <StatusBadge status={lead.status} />
        </>
      }
      facts={
        <>
          <ProspectFacts record={lead} />
          <Fact label="Criado em">{formatMoment(lead.created_at)}</Fact>
          <Fact label="Última Alteração">{formatMoment(lead.updated_at)}</Fact>
        </>
      }
    >
      {(!lead.opportunity_id || lead.next_step) && <StepSection api={leads} record={lead} />}
      <Section title="Notas">
        {lead.notes ? <SectionText>{lead.notes}</SectionText> : <SectionNote>Nenhuma nota</SectionNote>}
      </Section>
    </RecordPage>
  );
}
