import path from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { expect, onTestFinished, test } from 'vitest';
import { ticketInteractions } from '@shared/api/support/ticket-interactions';
import { tickets } from '@shared/api/support/tickets';
import { apiClient } from '../../support/api-client';
import { release, unpackDataFolder } from '../../support/release';
import { createStorage, startTestServer } from '../../support/test-server';

/** As 0.1.0 left them: two originals among a ticket's files, and two inactive users, of whom one was deactivated. */
function plant(dataDir: string) {
  using db = new DatabaseSync(path.join(dataDir, 'expediente.sqlite'));
  const { id, ticket_id } = db.prepare('select id, ticket_id from ticket_interactions').get();
  db.exec(`insert into files (id, created_at, updated_at, storage_key, name, type, size) values
      (901, 0, 0, 'a', 'a.eml', 'message/rfc822', 1), (902, 0, 0, 'b', 'b.eml', 'message/rfc822', 1);
    insert into incoming_mail (created_at, updated_at, fingerprint, subject, excerpt, status, file_id) values
      (0, 0, 'a', '', '', 'accepted', 901), (0, 0, 'b', '', '', 'accepted', 902);
    insert into ticket_files (created_at, updated_at, ticket_id, file_id, interaction_id, internal) values
      (0, 0, ${Number(ticket_id)}, 901, null, 1), (0, 0, ${Number(ticket_id)}, 902, ${Number(id)}, 1);
    insert into users (id, created_at, updated_at, name, email, password_hash, role_id, active) values
      (901, 0, 0, 'A', 'a@example.com', '!', 1, 0), (902, 0, 0, 'B', 'b@example.com', '!', 1, 0);
    insert into audit_log (created_at, table_name, record_id, action, changes) values
      (0, 'users', 901, 'create', '{"active":[null,0]}'), (0, 'users', 902, 'update', '{"active":[1,0]}')`);
  return { interactionId: Number(id), id: Number(ticket_id) };
}

test("release 0.1.0's original e-mails go to their ticket or reply, and its deactivated users are known", async () => {
  const storage = await createStorage();
  onTestFinished(storage.remove);
  const dataDir = unpackDataFolder(storage.dataDir);
  const params = plant(dataDir);
  const server = await startTestServer({ dataDir, databaseUrl: undefined, clock: () => release.now });
  onTestFinished(server.stop);
  const admin = apiClient(server.url, release.token);

  const { original, attachments } = await admin.call(tickets.show, { params });
  expect(original.name).toBe('a.eml');
  expect(attachments.filter(({ id }) => id > 900)).toEqual([]);
  expect((await admin.call(ticketInteractions.original, { params })).name).toBe('b.eml');
  const { db } = await server.app.read();
  const people = db.selectFrom('users').select('deactivated').where('id', '>', 900).orderBy('id');
  expect(await people.execute()).toEqual([{ deactivated: 0 }, { deactivated: 1 }]);
});
