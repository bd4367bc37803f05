import { readFile } from 'node:fs/promises';
import { showsImage } from '@shared/api/core/rich-text';
import { escapeHtml } from '@shared/domain/markup';
import { findRecord, type Row } from '../../../core/records';
import type { Scope } from '../../../core/scope';
import { renderEmailText } from '../../../platform/texts/email/render';
import type { MailContent } from '../../../platform/mail/content';
import { senderName } from '../../../platform/mail/settings';
import { invitationHtml } from './invitations';
import type { Letter } from './letters';

/** Encoding adds a third, and many mail servers stop at 20 MB. */
const MAX_ATTACHED_BYTES = 10 * 1024 * 1024;

/** The letter's files, and the images that its HTML shows. Only an internal note may carry internal ones. */
async function loadFiles(
  { db, services }: Scope,
  ticketId: number,
  { slug, fileIds }: Letter,
  html: string,
): Promise<{ attachments: MailContent['attachments']; leftOut: string[] }> {
  const files = await db
    .selectFrom('ticket_files')
    .innerJoin('files', 'files.id', 'ticket_files.file_id')
    .selectAll('files')
    .select('content_id')
    .where('ticket_id', '=', ticketId)
    .where('internal', '<=', Number(slug === 'ticket-noted'))
    .orderBy('files.id')
    .execute();
  const attachments = [];
  const leftOut = [];
  let room = MAX_ATTACHED_BYTES;
  for (const { id, name, type, size, storage_key, content_id } of files) {
    const cid = content_id && showsImage(html, content_id) ? content_id : undefined;
    if (!cid && !fileIds.includes(id)) continue;
    const bytes =
      size <= room && (await readFile(services.blobs.path('files', storage_key)).catch(() => null));
    if (bytes) {
      attachments.push({ name, type, bytes, cid });
      room -= size;
    } else leftOut.push(name);
  }
  return { attachments, leftOut };
}

export async function composeLetter(
  scope: Scope,
  letter: Letter,
  ticket: Row<'tickets'>,
  user: Row<'users'>,
): Promise<MailContent> {
  const { slug, author, reply } = letter;
  const empresa = await senderName(scope);
  const { subject, html } = await renderEmailText(scope, slug, {
    usuario: user.name,
    numero: ticket.id,
    titulo: ticket.title,
    descricao: ticket.description,
    cliente: (await findRecord(scope, 'clients', ticket.client_id))?.name,
    autor: author ?? empresa,
    resposta: reply,
    aviso: letter.alarm,
    empresa,
  });
  const { attachments, leftOut } = await loadFiles(scope, ticket.id, letter, html);
  const missing = `<p>Estes arquivos estão no ticket, mas não puderam ir por e-mail (o limite é de 10 MB): ${escapeHtml(leftOut.join(', '))}.</p>`;
  const invitation = slug === 'ticket-closed' ? await invitationHtml(scope, ticket, user) : '';
  // Added here, so that no rewording can lose the tag by which replies find their ticket.
  const tag = `[#${ticket.id}]`;
  return {
    subject: subject.startsWith(tag) ? subject : `${tag} ${subject}`,
    html: html + (leftOut.length > 0 ? missing : '') + invitation,
    attachments,
  };
}
