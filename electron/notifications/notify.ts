import { Notification, powerMonitor } from 'electron';
import { MINUTE } from '@shared/domain/time';
import { resource } from '../app/paths';

/** A notification that is collected no longer reports its click. */
const recent: Notification[] = [];
const KEPT = 20;

/** Linux notification servers read a body as markup. */
const asPlainText = (body: string): string =>
  process.platform === 'linux'
    ? body.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')
    : body;

/** A notification shown to an empty chair would be gone when the user came back, so it should wait. */
export const isSomeonePresent = (): boolean => powerMonitor.getSystemIdleTime() <= 3 * MINUTE;

export interface Notice {
  title: string;
  body: string;
  onClick: () => void;
}

let handOver: ((notice: Notice) => void) | undefined;

/** Names who gets the notifications that the system refuses. */
export function onUndelivered(listener: (notice: Notice) => void): void {
  handOver = listener;
}

function show({ title, body, onClick }: Notice, onRefused: () => void): void {
  if (!Notification.isSupported()) return onRefused();
  const icon = process.platform === 'darwin' ? undefined : resource('icon-small.png');
  const notification = new Notification({ title, body: asPlainText(body), icon, silent: true });
  notification.on('click', onClick).on('failed', onRefused).show();
  if (recent.push(notification) > KEPT) recent.shift();
}

export function notify(title: string, body: string, onClick: () => void): void {
  const notice = { title, body, onClick };
  show(notice, () => handOver?.(notice));
}

/** Confirms what the user has just done, which is not worth keeping if the system refuses to show it. */
export function acknowledge(title: string, body: string, onClick: () => void): void {
  show({ title, body, onClick }, () => undefined);
}
