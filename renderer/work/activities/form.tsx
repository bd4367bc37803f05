import { useCan } from '@renderer/stores/access';
import { wallTimeOf } from '@renderer/stores/clock';
import { FieldRow } from '@renderer/ui/form/form';
import { FormPage } from '@renderer/ui/form/form-page';
import { useRecordForm } from '@renderer/ui/form/use-record-form';
import { DateTimeField } from '@renderer/ui/inputs/dates';
import { Picker } from '@renderer/ui/inputs/picker';
import { CheckField, TextField } from '@renderer/ui/inputs/text';
import { activities, activityForm, workFaults, type Activity } from '@shared/api/work/activities';
import { UNCLASSIFIED_TYPE } from '@shared/api/work/activity-types';
import { tickets } from '@shared/api/support/tickets';
import { isUnclassified } from '@shared/timer/state';
import { flag, id as requiredId, optionalId } from '@shared/api/core/fields';
import type { ReactNode } from 'react';
import { InvoicedNotice } from '../../billing/invoices/invoiced-notice';
import * as v from 'valibot';
import { SPAN_DOUBTS } from './doubts';
import { useTypesOfStatus } from './types/picker';
import { useProjectOptions } from '../projects/picker';
import { TicketPicker } from '../../support/tickets/picker';
import { ActivityLock } from './marks';
import { overlapDoubt } from './overlaps';
import { activityScreens } from './screens';
import { checkSpan, runningActivityForm, SpanFields } from './span-fields';

const ON_TICKET = { ticket_id: requiredId('Ticket é requerido'), project_id: optionalId() };
/** It may get a project or a ticket, or go on with neither. */
const UNCLASSIFIED = { ticket_id: optionalId(), project_id: optionalId(), type_id: v.nullable(v.number()) };

function schemaOf(activity: Activity | undefined): v.GenericSchema<unknown, object> {
  const entries: v.ObjectEntries = {
    ...(activity?.timestamp_end ? activityForm : runningActivityForm).entries,
    ...(activity?.ticket && ON_TICKET),
    ...(activity && isUnclassified(activity) && UNCLASSIFIED),
    ...(activity?.billable !== undefined && { billable: flag() }),
  };
  return v.object(entries);
}

export default function ActivityForm(): ReactNode {
  const form = useRecordForm({
    api: activities,
    screens: activityScreens,
    schema: schemaOf,
    values: (activity) => ({
      project_id: activity?.project_id,
      ticket_id: activity?.ticket_id,
      billable: activity?.billable !== 0,
      type_id: activity?.type_id,
      description: activity?.description,
      timestamp_start: activity && wallTimeOf(activity.timestamp_start),
      timestamp_end: activity?.timestamp_end && wallTimeOf(activity.timestamp_end),
    }),
    doubts: [...SPAN_DOUBTS, overlapDoubt()],
    check: (values) => [...workFaults(values), checkSpan(values)],
    after: { update: 'back' },
  });
  const activity = form.query.data;
  const projects = useProjectOptions();
  const statusOf = (id: number | null | undefined): number | undefined =>
    projects.rows.find((project) => project.id === id)?.status_id;
  const { project_id, type_id } = form.values;
  const types = useTypesOfStatus(statusOf(project_id));
  // The project may have changed status since, and its old type must still be shown.
  const keepsOldType =
    activity && type_id === activity.type_id && !types.rows.some(({ id }) => id === type_id);
  const typeOptions = keepsOldType
    ? [{ value: activity.type_id, label: activity.type.name }, ...types.options]
    : types.options;
  const isPending = activity !== undefined && isUnclassified(activity);
  const mayListTickets = useCan(tickets.list);
  function chooseProject(id: number | null): void {
    if (isPending && !id) return form.set({ project_id: null, type_id: UNCLASSIFIED_TYPE.id });
    form.set({ project_id: id, type_id: statusOf(id) === statusOf(project_id) ? type_id : null });
    if (isPending) form.set({ ticket_id: null });
  }
  function chooseTicket(id: number | null): void {
    if (id) chooseProject(null);
    form.set({ ticket_id: id });
  }
  const locked = Boolean(activity?.locked);

  return (
    <FormPage
      form={form}
      submitDisabled={locked}
      notice={
        activity &&
        (locked ? (
          <ActivityLock activity={activity} />
        ) : (
          <InvoicedNotice record={activity} canChange="a descrição, o tipo e os anexos" />
        ))
      }
    >
      <TextField label="Descrição" {...form.field('description')} />
      {activity?.ticket ? (
        <TicketPicker {...form.field('ticket_id')} />
      ) : (
        <FieldRow widths={[3, 2]}>
          <Picker
            label="Projeto"
            clearable={isPending}
            {...projects}
            {...form.field('project_id')}
            onChange={chooseProject}
          />
          <Picker
            label="Tipo"
            {...types}
            options={typeOptions}
            disabled={!project_id}
            {...form.field('type_id')}
          />
        </FieldRow>
      )}
      {isPending && mayListTickets && (
        <TicketPicker label="Ou um ticket" clearable {...form.field('ticket_id')} onChange={chooseTicket} />
      )}
      <FieldRow widths={[2, 2, 1]}>
        {activity?.timestamp_end ? (
          <SpanFields start={form.field('timestamp_start')} end={form.field('timestamp_end')} />
        ) : (
          <DateTimeField
            label="Início"
            description="O timer desta atividade ainda está contando."
            {...form.field('timestamp_start')}
          />
        )}
      </FieldRow>
      {activity?.billable !== undefined && (
        <CheckField
          label="Faturável"
          description="Horas não faturáveis não são descontadas de nenhum contrato."
          {...form.field('billable')}
        />
      )}
    </FormPage>
  );
}
