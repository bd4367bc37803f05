import * as v from 'valibot';
import { crud } from '../core/crud';
import { endpoint } from '../core/endpoint';
import { form, text } from '../core/fields';
import { listQuery } from '../core/lists';
import { stamps } from '../core/replies';
import { richText } from '../core/rich-text';

export const REPLY_PLACEHOLDERS = {
  solicitante: { label: 'Nome do solicitante', example: 'Ana Exemplo' },
  primeiro_nome: { label: 'Primeiro nome do solicitante', example: 'Ana' },
  numero: { label: 'Número do ticket', example: '123' },
  titulo: { label: 'Título do ticket', example: 'Impressora parada' },
  cliente: { label: 'Nome do cliente', example: 'Padaria Exemplo' },
  autor: { label: 'Quem está respondendo', example: 'Bruno Exemplo' },
  empresa: { label: 'Nome da sua empresa', example: 'Exemplo Serviços' },
};

export const savedReply = v.object({ id: v.number(), name: v.string(), text: v.string(), ...stamps });
export type SavedReply = v.InferOutput<typeof savedReply>;

export const savedReplyForm = form({ name: text('Nome é requerido'), text: richText('Texto é requerido') });

const [access, addition] = ['tickets.update', 'saved-replies'] as const;

export const savedReplies = {
  ...crud({
    path: 'saved-replies',
    noun: 'saved replies',
    access: { all: access },
    addition,
    record: savedReply,
    form: savedReplyForm,
    query: listQuery(['name', 'updated_at', 'id'], {}),
  }),
  filled: endpoint({
    method: 'GET',
    path: 'tickets/:id/saved-replies/:replyId',
    summary: "Fill a saved reply's placeholders for a ticket",
    access,
    addition,
    response: v.object({ text: v.string() }),
  }),
};
