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

export function notify(title: string, body: string, onClick: () => void): void {
  if (!Notification.isSupported()) return;
  const icon = process.platform === 'darwin' ? undefined : resource('icon-small.png');
  const notification = new Notification({ title, body: asPlainText(body), icon, silent: true });
  notification.on('click', onClick).show();
  if (recent.push(notification) > KEPT) recent.shift();
}
