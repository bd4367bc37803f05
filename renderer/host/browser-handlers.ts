import type { Result } from '@shared/api/core/request';
import type { NativeChannel } from '@shared/client/client';
import type { Handlers } from '@shared/client/dispatch';
import { badLink, fail, ok } from '@shared/client/results';
import { isOpenableLink, isWebUrl, parseUrl } from '@shared/client/server-address';
import { withByteOrderMark } from '@shared/client/text-file';
import type { SaveOutcome } from '@shared/ipc';

const BLOB_LIFETIME_MS = 60_000;

function save(href: string, name = ''): Result<SaveOutcome> {
  const link = Object.assign(document.createElement('a'), { href, download: name, rel: 'noopener' });
  // Browsers ignore `download` for another origin, and would leave the app to show the file.
  if (link.origin !== location.origin) link.target = '_blank';
  link.click();
  return ok({ state: 'handed-to-browser' });
}

/** `navigator.clipboard` is missing from pages served over plain http. */
function copyByCommand(text: string): boolean {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', fill);
  const isCopied = document.execCommand('copy');
  document.removeEventListener('copy', fill);
  return isCopied;
}

const leftToBrowser = (): Result<void> => fail('UNSUPPORTED', 'Use a lista de downloads do navegador.');

const desktopOnly = (): Result<never> => fail('UNSUPPORTED', 'Disponível apenas no aplicativo instalado.');

export const browserHandlers: Pick<Handlers, NativeChannel> = {
  'backup:state': desktopOnly,
  'backup:create': desktopOnly,
  'backup:choose-folder': desktopOnly,
  'backup:save-copy': desktopOnly,
  'backup:pick-file': desktopOnly,
  'backup:latest': desktopOnly,
  'backup:restore': desktopOnly,
  'desktop:state': desktopOnly,
  'desktop:start-at-login': desktopOnly,
  'desktop:pause-shortcuts': desktopOnly,
  'desktop:close-quick-entry': desktopOnly,
  'desktop:notices': desktopOnly,
  'desktop:close-notice': desktopOnly,
  'download:url': ({ url, name }) => (isWebUrl(parseUrl(url)) ? save(url, name) : badLink()),
  'download:text': ({ text, name }) => {
    const href = URL.createObjectURL(new Blob([withByteOrderMark(name, text)]));
    setTimeout(() => URL.revokeObjectURL(href), BLOB_LIFETIME_MS);
    return save(href, name);
  },
  'download:cancel': leftToBrowser,
  'download:open': leftToBrowser,
  'download:reveal': leftToBrowser,
  'link:open': ({ url }) => {
    if (!isOpenableLink(parseUrl(url))) return badLink();
    window.open(url, '_blank', 'noopener,noreferrer');
    return ok(undefined);
  },
  'clipboard:write': async ({ text }) => {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      if (!copyByCommand(text)) return fail('UNSUPPORTED', 'O navegador não permitiu copiar o texto.');
    }
    return ok(undefined);
  },
};
