import { createHmac, randomInt } from 'node:crypto';
import { CODE_DIGITS, CODE_MINUTES } from '@shared/api/people/recovery';
import { MINUTE } from '@shared/domain/time';
import type { Row } from '../../core/records';
import type { Scope } from '../../core/scope';
import { renderEmailText } from '../../platform/texts/email/render';
import { queueMail } from '../../platform/mail/queue';
import { senderName } from '../../platform/mail/settings';

type User = Row<'users'>;

// Keyed, because so short a code could be guessed from a plain hash. A new e-mail or password voids it.
const hashCode = ({ services }: Scope, user: User, code: string): string =>
  createHmac('sha256', services.keys.get('recovery-codes'))
    .update(JSON.stringify([user.id, user.email, user.password_hash, code]))
    .digest('base64url');

export const findActiveUser = ({ db }: Scope, email: string): Promise<User | undefined> =>
  db.selectFrom('users').selectAll().where('email', '=', email).where('active', '=', 1).executeTakeFirst();

/** Replaces any earlier code. The text is rendered for every address, so that timing tells little. */
export async function mailCode(scope: Scope, email: string): Promise<void> {
  const user = await findActiveUser(scope, email);
  const code = String(randomInt(10 ** CODE_DIGITS)).padStart(CODE_DIGITS, '0');
  const message = await renderEmailText(scope, 'password-recovery', {
    usuario: user?.name ?? '',
    codigo: code,
    minutos: String(CODE_MINUTES),
    empresa: await senderName(scope),
  });
  if (!user) return;
  const stored = { code_hash: hashCode(scope, user, code), expires_at: scope.now + CODE_MINUTES * MINUTE };
  await scope.db
    .insertInto('recovery_codes')
    .values({ user_id: user.id, ...stored })
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet(stored))
    .execute();
  const secret = { label: 'Código de recuperação de senha', until: stored.expires_at };
  await queueMail(scope, { ...message, to: user.email, secret });
}

/** Whether the code was good. Deleting is the check, so of two uses at once only one succeeds. */
export async function spendCode(scope: Scope, user: User, code: string): Promise<boolean> {
  const spent = await scope.db
    .deleteFrom('recovery_codes')
    .where('user_id', '=', user.id)
    .where('code_hash', '=', hashCode(scope, user, code))
    .where('expires_at', '>', scope.now)
    .returning('user_id')
    .executeTakeFirst();
  return spent !== undefined;
}
