import { newPassword } from '@shared/api/core/fields';
import { hashPassword } from '../core/passwords';
import { parseOrRefuse } from '../core/refusals';
import { StartupError } from '../core/startup-error';

async function promptForPassword(): Promise<string> {
  if (!process.stdin.isTTY) throw new StartupError('Informe a senha na variável EXPEDIENTE_PASSWORD.');
  const { default: prompt } = await import('@inquirer/password');
  const password = await prompt({ message: 'Senha:', mask: true });
  if (password !== (await prompt({ message: 'Repita a senha:', mask: true }))) {
    throw new StartupError('As senhas não são iguais.');
  }
  return password;
}

/** Never a flag, which would show in the process list and the shell's history. */
export async function askPasswordHash(): Promise<string> {
  return hashPassword(
    parseOrRefuse(newPassword(), process.env.EXPEDIENTE_PASSWORD ?? (await promptForPassword())),
  );
}
