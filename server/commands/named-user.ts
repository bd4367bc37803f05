import type { App } from '../core/app';
import type { Row } from '../core/records';
import { StartupError } from '../core/startup-error';
import { findUserByLogin } from '../people/users/queries';

/** The user that a command's `--email` names. */
export async function namedUser(app: App, login: string): Promise<Row<'users'>> {
  const user = await findUserByLogin((await app.read()).db, login);
  if (!user) throw new StartupError(`Nenhum usuário tem o e-mail ${login}.`);
  return user;
}
