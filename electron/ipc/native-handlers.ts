import { clipboard } from 'electron';
import type { NativeChannel } from '@shared/client/client';
import type { Handlers } from '@shared/client/dispatch';
import { ok } from '@shared/client/results';
import type { BackupChannel } from '../backups/handlers';
import type { DesktopChannel } from '../desktop/desktop';
import type { Downloads } from '../downloads/downloads';
import { openLink } from '../window/guards';

export const nativeHandlers = (
  downloads: Downloads,
): Pick<Handlers, Exclude<NativeChannel, BackupChannel | DesktopChannel>> => ({
  'download:url': ({ downloadId, url, name }) => downloads.saveUrl(downloadId, url, name),
  'download:text': ({ downloadId, text, name }) => downloads.saveText(downloadId, text, name),
  'download:cancel': ({ downloadId }) => ok(downloads.cancel(downloadId)),
  'download:open': ({ downloadId }) => downloads.open(downloadId),
  'download:reveal': ({ downloadId }) => downloads.reveal(downloadId),
  'link:open': ({ url }) => openLink(url),
  'clipboard:write': async ({ text }) => ok(await Promise.resolve(clipboard.writeText(text))),
});
