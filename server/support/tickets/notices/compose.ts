import { readFile } from 'node:fs/promises';
import { escapeHtml } from '@shared/domain/markup';
import { findRecord, type Row } from '../../../core/records';
import type { Scope } from '../../../core/scope';
import { isAmong } from '../../../db/lists';
import { renderEmailText } from '../../../platform/texts/email/render';
import type { MailContent } from '../../../platform/mail/content';
import { senderName } from '../../../platform/mail/settings';
import type { Letter } from './letters';

/** Encoding adds a third, and many mail servers stop at 20 MB. */
const MAX_ATTACHED_BYTES = 10 * 1024 * 1024;

async function loadFiles(
  { db, services }: Scope,
  ids: number[],
): Promise<{ attachments: MailContent['attachments']; leftOut: string[] }> {
  const files = await db.selectFrom('files').selectAll().where(isAmong('id', ids)).orderBy('id').execute();
  const attachments = [];
  const leftOut = [];
  let room = MAX_ATTACHED_BYTES;
  for (const { name, type, size, storage_key } of files) {
    const bytes =
      size <= room && (await readFile(services.blobs.path('files', storage_key)).catch(() => null));
    if (bytes) {
      attachments.push({ name, type, bytes });
      room -= size;
    } else leftOut.push(name);
  }
  return { attachments, leftOut };
}

export async function composeLetter(
  scope: Scope,
  { slug, author, reply, fileIds }: Letter,
  ticket: Row<'tickets'>,
  user: Row<'users'>,
): Promise<MailContent> {
  const empresa = await senderName(scope);
  const { subject, html } = await renderEmailText(scope, slug, {
    usuario: user.name,
    numero: ticket.id,
    titulo: ticket.title,
    descricao: ticket.description,
    cliente: (await findRecord(scope, 'clients', ticket.client_id))?.name,
    autor: author ?? empresa,
    resposta: reply,
    empresa,
  });
  const { attachments, leftOut } = await loadFiles(scope, fileIds);
  const missing = `<p>Estes arquivos estão no ticket, mas não puderam ir por e-mail (o limite é de 10 MB): ${escapeHtml(leftOut.join(', '))}.</p>`;
  // Added here, so that no rewording can lose the tag by which replies find their ticket.
  const tag = `[#${ticket.id}]`;
  return {
    subject: subject.startsWith(tag) ? subject : `${tag} ${subject}`,
    html: leftOut.length > 0 ? html + missing : html,
    attachments,
  };
}
