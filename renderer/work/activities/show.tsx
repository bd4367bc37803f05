import { useCan } from '@renderer/stores/access';
import { call } from '@renderer/stores/call';
import { formatMoment } from '@renderer/stores/clock';
import { Badge } from '@renderer/ui/badges';
import { Attachments, type Attachment } from '@renderer/ui/files/attachments';
import { RecordLink } from '@renderer/ui/links';
import { Fact, Facts, PendingRecord, RecordPage } from '@renderer/ui/record/record-page';
import { useRecord } from '@renderer/ui/record/use-record';
import { activities, type Activity } from '@shared/api/work/activities';
import { formatDuration } from '@shared/domain/duration';
import type { ReactNode } from 'react';
import { InvoicedNotice } from '../../billing/invoices/invoiced-notice';
import { clientScreens } from '../../catalog/clients/screens';
import { projectScreens } from '../projects/screens';
import { ticketScreens } from '../../support/tickets/screens';
import { ActivityLock, LOCKED, NOT_BILLABLE, OVERLAPS } from './marks';
import { activityScreens } from './screens';

/** The specification has one attachment, as a bare URL. */
function filesOf({ attachments, attachment: url }: Activity): Attachment[] {
  return (
    attachments ?? (url ? [{ id: 0, url, name: URL.parse(url)?.pathname.split('/').at(-1) || 'Anexo' }] : [])
  );
}

export default function ActivityShow(): ReactNode {
  const record = useRecord(activities, activityScreens, { removedMessage: 'Atividade Removida' });
  const { id, data: activity } = record;
  const mayAttach = useCan(activities.attach) && !activity?.locked;
  if (!activity) return <PendingRecord record={record} />;
  return (
    <RecordPage
      record={record}
      title={activity.description}
      locked={Boolean(activity.locked)}
      subtitle={
        <>
          <Badge>{activity.mode === 'manual' ? 'Lançamento manual' : 'Timer'}</Badge>
          {!activity.timestamp_end && <Badge color="green">Em curso</Badge>}
          {Boolean(activity.locked) && <Badge color="gray">{LOCKED}</Badge>}
          {activity.billable === 0 && <Badge color="gray">{NOT_BILLABLE}</Badge>}
          {activity.overlaps && <Badge color="yellow">{OVERLAPS}</Badge>}
        </>
      }
      facts={
        <>
          {activity.ticket ? (
            <Fact label="Ticket">
              <RecordLink
                screen={ticketScreens.show}
                record={{ id: activity.ticket.id, name: `#${activity.ticket.id} ${activity.ticket.title}` }}
              />
            </Fact>
          ) : (
            <Fact label="Projeto">
              <RecordLink screen={projectScreens.show} record={activity.project} />
            </Fact>
          )}
          <Fact label="Cliente">
            <RecordLink screen={clientScreens.show} record={activity.client ?? activity.project?.client} />
          </Fact>
          <Fact label="Tipo">{activity.type.name}</Fact>
          <Fact label="Responsável">{activity.user.name}</Fact>
          <Fact label="Criado em">{formatMoment(activity.created_at)}</Fact>
        </>
      }
    >
      {Boolean(activity.locked) && <ActivityLock activity={activity} />}
      <InvoicedNotice record={activity} canChange="a descrição, o tipo e os anexos" />
      <Facts>
        <Fact label="Início">{formatMoment(activity.timestamp_start, 'seconds')}</Fact>
        <Fact label="Fim">{formatMoment(activity.timestamp_end, 'seconds')}</Fact>
        <Fact label="Total">{activity.timestamp_end && formatDuration(activity.total)}</Fact>
        {activity.time_over > 0 && (
          <Fact label="Banco de horas (BH)">{formatDuration(activity.time_over)}</Fact>
        )}
        {activity.time_extra > 0 && (
          <Fact label="Hora extra (HE)">{formatDuration(activity.time_extra)}</Fact>
        )}
      </Facts>
      <Attachments
        files={filesOf(activity)}
        refresh={async () => filesOf(await call(activities.show, { params: { id } }))}
        onAdd={mayAttach && ((files, write) => write(activities.attach, { params: { id }, files }))}
        onRemove={
          mayAttach && ((file, write) => write(activities.detach, { params: { id, fileId: file.id } }))
        }
      />
    </RecordPage>
  );
}
