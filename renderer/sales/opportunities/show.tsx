import { useCan } from '@renderer/stores/access';
import { formatMoment, wallTimeOf } from '@renderer/stores/clock';
import { StatusBadge } from '@renderer/ui/badges';
import { RecordLink } from '@renderer/ui/links';
import { Fact, PendingRecord, RecordPage } from '@renderer/ui/record/record-page';
import { Section, SectionNote, SectionText } from '@renderer/ui/record/section';
import { StatusDropdown } from '@renderer/ui/record/status-dropdown';
import { useRecord } from '@renderer/ui/record/use-record';
import { COMMENT_TYPE, opportunityInteractions } from '@shared/api/sales/comments';
import { opportunities } from '@shared/api/sales/opportunities';
import { opportunityParticipants } from '@shared/api/sales/participants';
import { asSeen } from '@shared/client/writing/types';
import { formatAddress } from '@shared/domain/address';
import { formatDay } from '@shared/domain/calendar';
import { formatCnpj } from '@shared/domain/cnpj';
import type { ReactNode } from 'react';
import { clientScreens } from '../../catalog/clients/screens';
import { CommentFeed } from '../comments/feed';
import { leadScreens } from '../leads/screens';
import { Mappings } from './mapping-section';
import { Participants } from '../participants/section';
import { Proposals } from './proposal-section';
import { Quotes } from './quotes/section';
import { Sums } from '../sales/figures';
import { opportunityScreens } from './screens';
import { StatusHistory } from './status-history';
import { ProspectFacts } from '../prospects/facts';
import { StepSection } from '../prospects/step-section';
import { Outcomes } from './outcomes';

export default function OpportunityShow(): ReactNode {
  const record = useRecord(opportunities, opportunityScreens, {
    removeQuestion: 'Deseja remover esta oportunidade?',
    removedMessage: 'Oportunidade Removida',
  });
  const mayMove = useCan(opportunities.changeStatus);
  const opportunity = record.data;
  if (!opportunity) return <PendingRecord record={record} />;
  const { id, client, expected_date, notes, amounts, lead_id } = opportunity;
  const params = { opportunityId: id };
  return (
    <RecordPage
      record={record}
      title={opportunity.title}
      subtitle={<span className="figures">{opportunity.code}</span>}
      actions={
        <>
          {mayMove && (
            <StatusDropdown
              statuses={opportunities.statuses}
              value={opportunity.current_status_id}
              save={(current_status_id, { save }) =>
                save(
                  { show: opportunities.show, update: opportunities.changeStatus },
                  { current_status_id },
                  { record: asSeen(opportunity) },
                )
              }
              savedMessage="Oportunidade Atualizada"
            />
          )}
          <StatusHistory id={id} />
        </>
      }
      facts={
        <>
          <Fact label="Status">
            <StatusBadge status={opportunity.status} />
          </Fact>
          {!!amounts?.length && (
            <Fact label="Valor preferencial">
              <Sums amounts={amounts} />
            </Fact>
          )}
          <Outcomes opportunity={opportunity} />
          <Fact label="Cliente">
            <RecordLink screen={clientScreens.show} record={client} />
          </Fact>
          <Fact label="CNPJ">{client?.cnpj && formatCnpj(client.cnpj)}</Fact>
          <Fact label="Endereço">{client?.address && formatAddress(client.address)}</Fact>
          <ProspectFacts record={opportunity} hasClient={Boolean(client)} />
          <Fact label="Gerente">{opportunity.manager?.user.name}</Fact>
          <Fact label="Data">{formatDay(wallTimeOf(opportunity.datetime).slice(0, 10))}</Fact>
          <Fact label="Data Prevista">{expected_date && formatDay(expected_date.slice(0, 10))}</Fact>
          {!!lead_id && (
            <Fact label="Origem">
              <RecordLink screen={leadScreens.show} record={{ id: lead_id, name: 'Lead de origem' }} />
            </Fact>
          )}
          <Fact label="Criado em">{formatMoment(opportunity.created_at)}</Fact>
        </>
      }
    >
      <StepSection api={opportunities} record={opportunity} />
      <Section title="Descrição">
        {notes ? <SectionText>{notes}</SectionText> : <SectionNote>Sem descrição</SectionNote>}
      </Section>
      <Participants api={opportunityParticipants} params={params} owner={{ opportunity_id: id }} />
      <Mappings {...params} />
      <Quotes {...params} />
      <Proposals key={`proposals-${id}`} {...params} />
      <CommentFeed
        key={id}
        api={opportunityInteractions}
        params={params}
        owner={{ opportunity_id: id, type_id: COMMENT_TYPE }}
      />
    </RecordPage>
  );
}
