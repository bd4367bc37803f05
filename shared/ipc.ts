// The one contract between the renderer and its host: Electron's main process, or the page itself in a browser.
import * as v from 'valibot';
import { METHODS } from './api/core/endpoint';
import type { Result } from './api/core/request';
import { administratorForm, type Capabilities } from './api/people/installation';
import { ownerResetForm } from './api/people/recovery';
import { loginForm, type CurrentUser } from './api/people/session';
import type { BackupFile, BackupState } from './backups';
import { preferencesForm, type Preferences, type ShortcutName } from './preferences';
import type { Catalog } from './timer/catalog';
import { entryEdit } from './timer/entries';
import { awayAnswer, startSince, timerWork, type TimerState, type TimerWork } from './timer/state';

const connection = v.variant('mode', [
  v.object({ mode: v.literal('local') }),
  v.object({ mode: v.literal('example') }),
  v.object({ mode: v.literal('remote'), url: v.string() }),
]);
export type Connection = v.InferOutput<typeof connection>;

export interface AppState {
  host: 'desktop' | 'browser';
  version: string;
  /** Null on the first run, until the user chooses. */
  connection: Connection | null;
  server: 'starting' | 'ready' | 'unreachable';
  /** Why the server is unreachable, in Portuguese. */
  problem: string | null;
  /** Null against a server that speaks only the specification. */
  capabilities: Capabilities | null;
  /** Stays set while the server is unreachable; null once signed out or refused. */
  user: CurrentUser | null;
  /** Names this installation and user, to key caches and drafts. Null when signed out. */
  accountKey: string | null;
  /** False where there is no safe place for the token, so that the session ends with the app. */
  remembersSession: boolean;
  /** Set when the server ended the session, until the next sign-in. */
  signOutReason?: string;
}

export interface DesktopState {
  /** The global shortcuts whose key the system would not give. */
  takenShortcuts: ShortcutName[];
  startsAtLogin: boolean;
}

/** A notification that the system would not show. */
export interface UndeliveredNotice {
  id: number;
  title: string;
  body: string;
}

export interface CepAddress {
  street: string | null;
  neighborhood: string | null;
  city: string | null;
  state: string | null;
}

/** `cancelled` covers both the dialog and the transfer. In a browser the file goes to its own downloads. */
export type SaveOutcome =
  | { state: 'saved'; name: string; canOpen: boolean }
  | { state: 'cancelled' }
  | { state: 'handed-to-browser' };

const nothing = v.undefined();
const download = { downloadId: v.string() };

const upload = v.object({
  name: v.string(),
  type: v.string(),
  bytes: v.custom<Uint8Array<ArrayBuffer>>((value) => value instanceof Uint8Array),
});

const request = <Reply>() => ({
  from: <Payload extends v.GenericSchema>(
    payload: Payload,
  ): { payload: Payload; reply?: { value: Reply } } => ({
    payload,
  }),
});

/** Every request answers a `Result` of its reply, and never throws. */
export const REQUESTS = {
  'app:state': request<AppState>().from(nothing),
  /** A server address is checked first; a wrong one fails and changes nothing. */
  'connection:choose': request<AppState>().from(connection),
  /** Back to the first-run choice. No data is deleted. */
  'connection:leave': request<AppState>().from(nothing),
  'connection:retry': request<AppState>().from(nothing),
  /** Also signs in. `secret` comes from a set-up link; for the embedded server main holds it. */
  'session:setup': request<AppState>().from(
    v.object({ ...administratorForm.entries, secret: v.optional(v.string()) }),
  ),
  /** For the embedded server's only user. Main adds the secret that proves where it comes from. */
  'session:reset-password': request<unknown>().from(ownerResetForm),
  'session:login': request<AppState>().from(loginForm),
  'session:logout': request<AppState>().from(nothing),
  /** Reads the user and their permissions again. */
  'session:refresh': request<AppState>().from(nothing),
  'api:request': request<unknown>().from(
    v.object({
      method: v.picklist(METHODS),
      path: v.string(),
      body: v.optional(v.unknown()),
      files: v.optional(v.array(upload)),
      idempotencyKey: v.optional(v.string()),
    }),
  ),
  /** Null when no service knows the CEP. */
  'cep:lookup': request<CepAddress | null>().from(v.object({ cep: v.string() })),
  /** The caller makes up `downloadId`, to follow, cancel and open the download. `name` overrides the URL's. */
  'download:url': request<SaveOutcome>().from(
    v.object({ ...download, url: v.string(), name: v.optional(v.string()) }),
  ),
  'download:text': request<SaveOutcome>().from(v.object({ ...download, text: v.string(), name: v.string() })),
  'download:cancel': request<void>().from(v.object(download)),
  /** Only where `canOpen`: spreadsheets and PDFs that were exported, never an attachment. */
  'download:open': request<void>().from(v.object(download)),
  'download:reveal': request<void>().from(v.object(download)),
  'preferences:read': request<Preferences>().from(nothing),
  'preferences:change': request<Preferences>().from(v.partial(preferencesForm)),
  'desktop:state': request<DesktopState>().from(nothing),
  'desktop:start-at-login': request<DesktopState>().from(v.object({ enabled: v.boolean() })),
  /** While the user presses a new one. */
  'desktop:pause-shortcuts': request<DesktopState>().from(v.object({ paused: v.boolean() })),
  'desktop:close-quick-entry': request<void>().from(nothing),
  /** Oldest first. The event of the same name brings any change. */
  'desktop:notices': request<UndeliveredNotice[]>().from(nothing),
  /** `opens` does what a click on the notification would have done. */
  'desktop:close-notice': request<void>().from(v.object({ id: v.number(), opens: v.boolean() })),
  /** The backups of "Usar neste computador". Main checks the permission. */
  'backup:state': request<BackupState>().from(nothing),
  'backup:create': request<BackupState>().from(nothing),
  'backup:choose-folder': request<BackupState>().from(nothing),
  /** Null when the dialog is cancelled, here and in the next. */
  'backup:save-copy': request<BackupFile | null>().from(nothing),
  'backup:pick-file': request<BackupFile | null>().from(nothing),
  /** The newest that verifies, when the database is lost. */
  'backup:latest': request<BackupFile | null>().from(nothing),
  /** A listed backup, or the one last picked. Ends signed out. */
  'backup:restore': request<AppState>().from(v.object({ path: v.string() })),
  'link:open': request<void>().from(v.object({ url: v.string() })),
  'clipboard:write': request<void>().from(v.object({ text: v.string() })),
  'timer:state': request<TimerState>().from(nothing),
  /** Projects and types as last seen, even with no server. The event of the same name brings any change. */
  'timer:catalog': request<Catalog>().from(nothing),
  /** The tickets with this number or these words. None with no server. */
  'timer:find-tickets': request<TimerWork[]>().from(v.object({ search: v.string() })),
  /** Stops whatever was running where the new one starts. Also used to resume a past activity. */
  'timer:start': request<TimerState>().from(
    v.object({ ...timerWork.entries, since: v.optional(startSince) }),
  ),
  'timer:stop': request<TimerState>().from(nothing),
  /** A finished activity, from the manual mode. */
  'timer:add': request<TimerState>().from(v.object({ work: timerWork, start: v.number(), end: v.number() })),
  /** Changes, splits, adds, removes or restores activities, all or none. `skipsFrozen` leaves the frozen ones alone. */
  'timer:edit': request<TimerState>().from(
    v.object({ edits: v.array(entryEdit), skipsFrozen: v.optional(v.boolean()) }),
  ),
  /** Asks the server again. Writes to activities through `api:request` do so by themselves. */
  'timer:refresh': request<TimerState>().from(nothing),
  /** Sends a refused entry again, mended by whichever fields are given; or refused edits, over anyone else's. */
  'timer:resend': request<TimerState>().from(
    v.object({
      uuid: v.string(),
      work: v.optional(timerWork),
      start: v.optional(v.number()),
      end: v.optional(v.number()),
    }),
  ),
  /** Settles `TimerState.away`. */
  'timer:answer': request<TimerState>().from(awayAnswer),
  /** Gives up a refused entry, or refused edits. Nothing else ever drops one. */
  'timer:discard': request<TimerState>().from(v.object({ uuid: v.string() })),
};

export interface Events {
  'app:state': AppState;
  'backup:changed': undefined;
  'help:asked': undefined;
  'desktop:notices': UndeliveredNotice[];
  'quick-entry:closed': undefined;
  'preferences:changed': Preferences;
  'timer:state': TimerState;
  'timer:catalog': Catalog;
  /** The host wrote to the server by itself, as the timer does: what is on screen may be stale. */
  'data:changed': undefined;
  /** `total` is null when the server does not say. */
  'download:progress': { downloadId: string; name: string; received: number; total: number | null };
  /** From the application menu, the tray or a notification. */
  navigate: { to: string } | { step: -1 | 1 };
}

export type Channel = keyof typeof REQUESTS;
export type Payload<C extends Channel> = v.InferInput<(typeof REQUESTS)[C]['payload']>;
export type ChannelReply<C extends Channel> = NonNullable<(typeof REQUESTS)[C]['reply']>['value'];

export interface Host {
  invoke: <C extends Channel>(
    channel: C,
    ...payload: Payload<C> extends undefined ? [] : [Payload<C>]
  ) => Promise<Result<ChannelReply<C>>>;
  /** Returns the function that unsubscribes. */
  on: <Name extends keyof Events>(event: Name, listener: (payload: Events[Name]) => void) => () => void;
}
