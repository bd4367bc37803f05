import type { ImapFlow, MailboxObject, SearchObject } from 'imapflow';
import type { Updateable } from 'kysely';
import { LIMITS } from '@shared/api/core/limits';
import { DAY } from '@shared/domain/time';
import type { App } from '../../core/app';
import { claim } from '../../core/claims';
import type { Row } from '../../core/records';
import type { Scope } from '../../core/scope';
import { readSetting } from '../../core/settings';
import type { Tables } from '../../db/tables';
import { withMailbox } from './imap';
import { receiveMail } from './receive';
import type { MailboxSettings } from './settings';

type State = Row<'mailbox_state'>;

const setState = ({ db }: Scope, values: Updateable<Tables['mailbox_state']>): Promise<State> =>
  db.updateTable('mailbox_state').set(values).returningAll().executeTakeFirstOrThrow();

/** A new mailbox starts at its end. A renumbered one is read again, and fingerprints drop the repeats. */
async function position(scope: Scope, settings: MailboxSettings, folder: MailboxObject): Promise<State> {
  const state = await scope.db.selectFrom('mailbox_state').selectAll().forUpdate().executeTakeFirstOrThrow();
  // Another name for the same account's server is treated as a renumbering, which loses nothing.
  const source = JSON.stringify([settings.username.toLowerCase(), folder.path]);
  const uid_validity = `${folder.uidValidity} ${settings.host}`;
  const end = folder.uidNext - 1;
  if (state.source !== source)
    return setState(scope, {
      source,
      uid_validity,
      last_uid: end,
      renumbered_until: 0,
      started_at: scope.now,
    });
  if (state.uid_validity === uid_validity) return state;
  return setState(scope, { uid_validity, last_uid: 0, renumbered_until: end });
}

async function unreadUids(client: ImapFlow, state: State): Promise<number[]> {
  const search = async (query: SearchObject): Promise<number[]> => {
    const uids = await client.search({ uid: `${state.last_uid + 1}:*`, ...query }, { uid: true });
    if (!Array.isArray(uids)) throw new Error('The search failed');
    // A range that ends in * always holds the last message.
    return uids.filter((uid) => uid > state.last_uid).toSorted((a, b) => a - b);
  };
  const all = await search({});
  if (state.last_uid >= state.renumbered_until) return all;
  // By the Date header, since moving a mailbox can reset the arrival dates.
  const recent = new Set(await search({ sentSince: new Date((state.started_at - DAY) * 1000) }));
  return all.filter((uid) => uid > state.renumbered_until || recent.has(uid));
}

async function take(app: App, client: ImapFlow, state: State, uid: number): Promise<void> {
  const unread = { source: state.source, uid_validity: state.uid_validity, last_uid: { below: uid } };
  const claimMessage = (scope: Scope): Promise<State | undefined> =>
    claim(scope, 'mailbox_state', unread, { last_uid: uid });
  const facts = await client.fetchOne(String(uid), { size: true, internalDate: true }, { uid: true });
  if (!facts && !client.usable) throw new Error('The connection was lost');
  if (!facts) return;
  const isOld = new Date(facts.internalDate ?? Date.now()).getTime() < state.started_at * 1000;
  if (uid <= state.renumbered_until && isOld) {
    await app.write(claimMessage);
    return;
  }
  const tooLarge = (facts.size ?? 0) > LIMITS.uploadBytes;
  const message = await client.fetchOne(String(uid), tooLarge ? { headers: true } : { source: true }, {
    uid: true,
  });
  const source = message && (message.source ?? message.headers);
  if (!source) throw new Error(`Message ${uid} came without content`);
  await receiveMail(app, source, { tooLarge, claim: claimMessage });
}

/** Takes the new messages in order. The position moves in each message's own transaction. */
export async function checkMailbox(app: App, stopping?: AbortSignal): Promise<void> {
  const settings = await readSetting((await app.read()).db, 'imap');
  if (!settings?.active) return;
  const read = async (client: ImapFlow, folder: MailboxObject): Promise<void> => {
    const state = await app.write((scope) => position(scope, settings, folder));
    if (folder.exists === 0) return;
    for (const uid of await unreadUids(client, state)) await take(app, client, state, uid);
  };
  try {
    await withMailbox(app, settings, read, stopping);
    await app.write((scope) => setState(scope, { checked_at: scope.now, failing: 0 }));
  } catch (error) {
    if (stopping?.aborted) return;
    const failure = (error as Error).message;
    await app.write((scope) => setState(scope, { failed_at: scope.now, failure, failing: 1 }));
  }
}
