import type { Result } from '../api/core/request';
import { describeError } from '../client/network-failures';
import { tryWrite, type Storage } from '../client/ports';
import { fail, ok } from '../client/results';
import type { Change } from './deliver';
import { EMPTY_LEDGER, type Ledger } from './ledger';

const keyOf = (accountKey: string): string => `timer:${accountKey}`;

/** Reads from storage every time, because a browser's other tabs write there too. */
export class LedgerStore {
  private readonly unsaved = new Map<string, Ledger>();

  constructor(private readonly storage: Storage) {}

  read(accountKey: string): Ledger {
    const saved = (): Ledger => ({
      ...EMPTY_LEDGER,
      ...(this.storage.read(keyOf(accountKey)) as Ledger | undefined),
    });
    return this.unsaved.get(accountKey) ?? saved();
  }

  /** For what the user did: it is on disk, or it did not happen. */
  commit(accountKey: string, change: Change): Result<void> {
    const ledger = change(this.read(accountKey));
    try {
      this.storage.write(keyOf(accountKey), ledger);
    } catch (error) {
      return /ENOSPC|EDQUOT|Quota/.test(describeError(error))
        ? fail(
            'DISK_FULL',
            'O disco está cheio, e o timer ficou como estava. Libere espaço e tente novamente.',
          )
        : fail('NOT_SAVED', 'Não foi possível gravar neste computador, e o timer ficou como estava.');
    }
    this.unsaved.delete(accountKey);
    return ok(undefined);
  }

  /** For what the server said: if it cannot be saved, the next launch learns it again. */
  note(accountKey: string, change: Change): void {
    const before = this.read(accountKey);
    const ledger = change(before);
    if (!this.unsaved.has(accountKey) && JSON.stringify(ledger) === JSON.stringify(before)) return;
    if (tryWrite(this.storage, keyOf(accountKey), ledger)) this.unsaved.delete(accountKey);
    else this.unsaved.set(accountKey, ledger);
  }
}
