import { useCan } from '@renderer/stores/access';
import { useAppState } from '@renderer/stores/app-state';
import { FieldRow } from '@renderer/ui/form/form';
import { FormPage } from '@renderer/ui/form/form-page';
import { usePrefilledId, useRecordForm } from '@renderer/ui/form/use-record-form';
import { LookupPicker } from '@renderer/ui/inputs/lookup-picker';
import { TextField } from '@renderer/ui/inputs/text';
import { lookupOption, useOptions } from '@renderer/ui/inputs/use-options';
import { RichTextField } from '@renderer/ui/rich-text/rich-text-field';
import { form as formSchema } from '@shared/api/core/fields';
import { contracts } from '@shared/api/work/contracts';
import { TICKET_STATUS, ticketForm, tickets } from '@shared/api/support/tickets';
import type { ReactNode } from 'react';
import { ClientPicker } from '../../catalog/clients/picker';
import { ContractPicker } from '../../work/contracts/picker';
import { confirmClientMove } from '../../work/projects/client-move';
import { ProductPicker } from '../../catalog/products/picker';
import { TeamPicker } from '../../people/teams/picker';
import { UserPicker } from '../../people/users/picker';
import { attachOpeningFiles, OpeningFiles } from './opening-files';
import { chosenUser, requesterChoice, RequesterPicker } from './requester-picker';
import { ticketScreens } from './screens';
import { useIsStaff } from './viewer';

const schema = formSchema({ ...ticketForm.entries, user_id: requesterChoice });

export default function TicketForm(): ReactNode {
  const isStaff = useIsStaff();
  const me = useAppState((state) => state.user);
  const prefilledClient = usePrefilledId('client_id');
  const usualPriority = useOptions(tickets.priorities, {}, lookupOption).rows.find((row) => row.is_default);
  const form = useRecordForm({
    api: tickets,
    screens: ticketScreens,
    schema,
    values: (ticket) => ({
      title: ticket?.title,
      description: ticket?.description,
      priority_id: ticket?.priority_id ?? usualPriority?.id,
      status_id: ticket?.status_id ?? TICKET_STATUS.new,
      client_id: ticket?.client_id ?? me?.client_id ?? prefilledClient,
      user_id: isStaff ? ticket?.user_id : me?.id,
      product_id: ticket?.product_id,
      contract_id: ticket?.contract_id,
      assignee_id: ticket?.assignee_id,
      team_id: ticket?.team_id,
      files: [] as File[],
    }),
    prepare: async (valid, submission) => ({
      ...valid,
      ...(await confirmClientMove(tickets.movePreview, submission.record, valid.client_id)),
      user_id: await chosenUser(submission, valid.user_id, valid.client_id),
    }),
    complete: (id): Promise<void> => attachOpeningFiles(id, form.values.files ?? []),
    messages: { created: 'Ticket Criado' },
    after: { create: isStaff ? 'list' : 'show' },
  });
  const { client_id } = form.values;
  const listsContracts = useCan(contracts.list);
  const priority = (
    <LookupPicker label="Prioridade" endpoint={tickets.priorities} {...form.field('priority_id')} />
  );
  return (
    <FormPage form={form}>
      <TextField label="Título" {...form.field('title')} />
      <RichTextField label="Descrição" compact={!isStaff} height={220} {...form.field('description')} />
      {!form.editing && (
        <OpeningFiles files={form.values.files ?? []} onChange={(files) => form.set({ files })} />
      )}
      {isStaff ? (
        <>
          <FieldRow>
            <ClientPicker
              {...form.field('client_id')}
              onChange={(next: number | null) =>
                form.set({ client_id: next, user_id: null, contract_id: null })
              }
            />
            <RequesterPicker clientId={client_id} ticket={form.query.data} {...form.field('user_id')} />
          </FieldRow>
          <FieldRow>
            {priority}
            <LookupPicker label="Status" endpoint={tickets.statuses} {...form.field('status_id')} />
          </FieldRow>
          <FieldRow>
            <ProductPicker clearable {...form.field('product_id')} />
            {listsContracts && (
              <ContractPicker placeholder="Automático" clientId={client_id} {...form.field('contract_id')} />
            )}
          </FieldRow>
          <FieldRow>
            <UserPicker label="Executor" clearable {...form.field('assignee_id')} />
            <TeamPicker clearable {...form.field('team_id')} />
          </FieldRow>
        </>
      ) : (
        priority
      )}
    </FormPage>
  );
}
