import type { Scope } from '../../../core/scope';
import { readSetting } from '../../../core/settings';

/** Whether we send from this address, or read its mailbox. Takes lower case. */
export async function isOwnAddress({ db }: Scope, address: string): Promise<boolean> {
  const own = [(await readSetting(db, 'smtp'))?.from_address, (await readSetting(db, 'imap'))?.username];
  return own.some((each) => each?.toLowerCase() === address);
}
