import { useCan, useOffers } from '@renderer/stores/access';
import { useAppState } from '@renderer/stores/app-state';
import { call } from '@renderer/stores/call';
import { useRemembered } from '@renderer/stores/remembered';
import { confirm } from '@renderer/ui/confirm';
import { useForm, type Form } from '@renderer/ui/form/use-form';
import { BASELINE } from '@shared/api/core/additions';
import { ENDS_BEFORE_START } from '@shared/api/work/activities';
import {
  interactionForm,
  ticketInteractions,
  type TicketInteraction,
} from '@shared/api/support/ticket-interactions';
import { tickets } from '@shared/api/support/tickets';
import type { Search } from '@shared/client/writing/tries';
import { useRef } from 'react';
import { SPAN_DOUBTS } from '../../../work/activities/doubts';
import { overlapDoubt } from '../../../work/activities/overlaps';
import { useIsStaff } from '../viewer';
import { useAsksTime } from './use-asks-time';
import type { Crossing } from './use-crossing';
import { useReplyFiles } from './use-reply-files';

interface Draft {
  text: string | null;
  internal: boolean | null;
  timestamp_start: string | null;
  timestamp_end: string | null;
}

const EMPTY: Draft = { text: '', internal: false, timestamp_start: null, timestamp_end: null };
const BOTH_OR_NEITHER = 'Informe o início e o fim, ou nenhum dos dois';

const OWN_REPLY: Search = {
  list: ticketInteractions.list,
  query: { sort: 'desc' },
  isOurs: (row) => (row as unknown as TicketInteraction).user?.id === useAppState.getState().user?.id,
};

const confirmNoTime = (): Promise<boolean> =>
  confirm({
    title: 'Você não preencheu o tempo de atividade. Deseja continuar assim mesmo?',
    detail: 'Você pode desligar esta pergunta em Preferências.',
    confirm: 'Continuar',
  });

const confirmPublicFiles = (): Promise<boolean> =>
  confirm({
    title: 'O cliente poderá ver os arquivos desta nota',
    detail:
      'Este servidor não tem anexos internos. O texto continua interno, mas os arquivos ficam nos anexos do ticket.',
    confirm: 'Enviar com os arquivos',
    danger: true,
  });

export const useDraft = (id: number): ReturnType<typeof useRemembered<Draft>> =>
  useRemembered(`ticket:${id}:draft`, EMPTY);

/** The reply being written, kept as a draft until it is sent. A submit button's `value` is the status to move to. */
export function useReply(id: number, crossing: Crossing): Form<Draft> {
  const params = { id };
  const isStaff = useIsStaff();
  const knowsTimed = useCan(ticketInteractions.timed);
  const keepsFilesInternal = useOffers(BASELINE);
  const [draft, setDraft] = useDraft(id);
  const [asksTime] = useAsksTime();
  const { files, sendWith } = useReplyFiles(id);
  const nextStatus = useRef(0);

  const hasTimed = async (): Promise<boolean> =>
    knowsTimed && (await call(ticketInteractions.timed, { params })).timestamp_start !== null;

  const form = useForm({
    schema: interactionForm,
    initial: draft,
    // Time already logged on this ticket is not logged again.
    doubts: [...SPAN_DOUBTS, overlapDoubt((other) => other.ticket_id === id)],
    repeats: true,
    remember: `ticket:${id}:tries`,
    check: ({ timestamp_start: start, timestamp_end: end }) => [
      !start !== !end && { field: start ? 'timestamp_end' : 'timestamp_start', message: BOTH_OR_NEITHER },
      !!start && !!end && end <= start && { field: 'timestamp_end', message: ENDS_BEFORE_START },
    ],
    submit: async ({ text, internal, timestamp_start, timestamp_end }, { write, together }) => {
      const status_id = nextStatus.current;
      if (isStaff && !(await crossing.confirmSending())) return;
      const exposesFiles = internal && !keepsFilesInternal && files.some((file) => !file.interactionId);
      if (exposesFiles && !(await confirmPublicFiles())) return;
      if (isStaff && asksTime && !timestamp_start && !(await hasTimed()) && !(await confirmNoTime())) return;
      const body = { text, internal, ...(timestamp_start && { timestamp_start, timestamp_end }) };
      const sent = await together(async () => {
        if (status_id) await write(tickets.update, { params, body: { status_id } });
        return write(ticketInteractions.create, { params, body }, { search: OWN_REPLY });
      });
      setDraft(EMPTY);
      void sendWith(sent.id);
    },
  });

  return {
    ...form,
    field: (name) => ({
      ...form.field(name),
      onChange: (value) => {
        if (name === 'text' && !form.values.text) crossing.catchUp();
        form.set({ [name]: value });
        setDraft({ ...form.values, [name]: value });
      },
    }),
    onSubmit: (event) => {
      nextStatus.current = Number((event.nativeEvent as SubmitEvent).submitter?.getAttribute('value'));
      form.onSubmit(event);
    },
  };
}
