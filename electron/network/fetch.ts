import { session } from 'electron';
import type { Fetch } from '@shared/client/ports';
import { isWebUrl, parseUrl } from '@shared/client/server-address';
import { upload } from './upload';

/**
 * Chromium's network stack, which honours the system's proxy and certificates. The session is apart from
 * the window's, which has no network, and lives in memory, so that no reply or cookie reaches the disk.
 */
export function createNetwork(): Fetch {
  const network = session.fromPartition('network', { cache: false });
  return async (url, { onBytesSent, ...init } = {}) => {
    // It would also read file: URLs.
    if (!isWebUrl(parseUrl(url))) throw new TypeError('Only http and https are fetched');
    return onBytesSent
      ? upload(network, url, { ...init, onBytesSent })
      : network.fetch(url, { ...init, credentials: 'omit' });
  };
}
