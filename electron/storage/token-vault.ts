import { safeStorage } from 'electron';
import { tryWrite, type Storage, type TokenVault } from '@shared/client/ports';
import { log } from '../app/log';

const KEY = 'token';

/** Linux's `basic_text` backend encrypts with a key that everyone knows. */
const hasKeyring = (): boolean =>
  safeStorage.isEncryptionAvailable() &&
  (process.platform !== 'linux' || safeStorage.getSelectedStorageBackend() !== 'basic_text');

/** With no keyring nothing is written, and the session ends with the app. */
export function createTokenVault(settings: Storage): TokenVault {
  const isDurable = hasKeyring();
  return {
    isDurable,
    read() {
      const sealed = settings.read(KEY);
      if (!isDurable || typeof sealed !== 'string') return null;
      try {
        return safeStorage.decryptString(Buffer.from(sealed, 'base64'));
      } catch (error) {
        log.warn('The keyring could not open the saved session', error);
        return null;
      }
    },
    write(token) {
      const sealed = token && isDurable ? safeStorage.encryptString(token).toString('base64') : undefined;
      if (!tryWrite(settings, KEY, sealed)) log.warn('Could not save the session');
    },
  };
}
