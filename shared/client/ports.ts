// What a host lends to the client: Electron's main process, a browser page, or a test.
export type Fetch = (url: string, init?: RequestInit & Partial<UploadWatcher>) => Promise<Response>;

/** The standard `fetch` tells nothing of an upload's progress, so a host sends such a request another way. */
export interface UploadWatcher {
  /** Called whenever more of the body has left. */
  onBytesSent: () => void;
}

/** Milliseconds since 1970, by this computer's clock. */
export type Clock = () => number;

export interface Storage {
  read: (key: string) => unknown;
  /** Returns once the value is on disk, and throws if it is not. `undefined` removes the key. */
  write: (key: string, value: unknown) => void;
}

/** Keeps the token between launches. A browser has none, since its session is a cookie. */
export interface TokenVault {
  isDurable: boolean;
  read: () => string | null;
  write: (token: string | null) => void;
}

/** For what can be fetched again, and so must not fail its caller when the disk is full. */
export function tryWrite(storage: Storage, key: string, value: unknown): boolean {
  try {
    storage.write(key, value);
    return true;
  } catch {
    return false;
  }
}
