import { adapter } from '@renderer/stores/app-state';
import { call } from '@renderer/stores/call';
import { confirm } from '@renderer/ui/confirm';
import type { Figures } from '@shared/api/core/saving';
import type { tickets } from '@shared/api/support/tickets';
import type { ClientMove } from '@shared/api/work/client-move';
import { projects } from '@shared/api/work/projects';
import { declined } from '@shared/client/writing/ports';
import { formatExactly } from '@shared/domain/duration';

const NAMES_SHOWN = 5;
const list = new Intl.ListFormat('pt-BR');

const counted = (count: number, one: string, many: string): string[] =>
  count === 0 ? [] : [`${count} ${count === 1 ? one : many}`];

function whatMoves({ seconds, frozen_seconds, expenses, replies, files }: ClientMove): string[] {
  const parts = [
    ...(seconds > 0 ? [`${formatExactly(seconds)} de trabalho`] : []),
    ...counted(expenses, 'despesa', 'despesas'),
    ...counted(replies, 'resposta pública', 'respostas públicas'),
    ...counted(files, 'anexo público', 'anexos públicos'),
  ];
  return [
    parts.length > 0 ? `O que vai junto: ${list.format(parts)}.` : '',
    seconds > 0 ? 'As horas deixam os contratos do cliente atual.' : '',
    frozen_seconds > 0 ? `${formatExactly(frozen_seconds)} de meses fechados ficam onde estão.` : '',
  ];
}

function whoReads({ readers }: ClientMove): string {
  const others = counted(Math.max(0, readers.length - NAMES_SHOWN), 'outra pessoa', 'outras pessoas');
  const names = list.format([...readers.slice(0, NAMES_SHOWN), ...others]);
  return `Os usuários do novo cliente (${names || 'nenhum, por enquanto'}) poderão ler o ticket, menos as notas internas. Os do atual deixam de vê-lo.`;
}

/** Asks before a ticket or project changes client, and gives what to add to the update. A no ends the write. */
export async function confirmClientMove(
  preview: typeof tickets.movePreview | typeof projects.movePreview,
  record: { id: number; client_id: number | null } | undefined,
  client_id: number | undefined,
): Promise<{ confirmed?: Figures }> {
  if (!record || !client_id || client_id === record.client_id || !adapter().offers('client-move')) return {};
  const move = await call(preview, { params: { id: record.id }, query: { client_id } });
  const readers =
    preview === projects.movePreview
      ? 'O nome do projeto e as horas descontadas de um contrato saem no PDF do novo cliente.'
      : whoReads(move);
  const detail = [...whatMoves(move), readers].filter(Boolean).join(' ');
  if (!(await confirm({ title: `Mover para ${move.client}?`, detail, confirm: 'Mover' }))) throw declined();
  return { confirmed: { seconds: move.seconds } };
}
