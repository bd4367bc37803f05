import { APP_ORIGIN, BRIDGE_NAME, IMAGE_PATH } from '@shared/client/bridge';
import { fail } from '@shared/client/results';
import type { Host } from '@shared/ipc';
import { emit, on } from './events';

const bridge = Reflect.get(window, BRIDGE_NAME) as Host | undefined;

let inPage: Promise<Host['invoke']> | undefined;

/** The desktop never loads the in-page host. */
const invoke: Host['invoke'] = async (channel, ...payload) => {
  inPage ??= import('./browser-host').then(({ createBrowserHost }) => createBrowserHost(emit));
  const loaded = await inPage.catch(() => null);
  if (loaded) return loaded(channel, ...payload);
  inPage = undefined;
  return fail(
    'UNREACHABLE',
    'Não foi possível carregar o aplicativo. Confira a sua conexão e recarregue a página.',
  );
};

export const host: Host = bridge ?? { invoke, on };

/** What an `<img>` uses for a server's URL. The desktop's renderer has no network, so main fetches it. */
export function imageSource(url: string): string {
  return bridge && /^https?:/i.test(url) ? `${APP_ORIGIN}${IMAGE_PATH}?url=${encodeURIComponent(url)}` : url;
}
