import { changeSession } from '../../stores/ask';
import { useTimer } from '../../stores/timer';
import { confirm } from '../../ui/confirm';

export async function logOut(): Promise<void> {
  const question = {
    title: 'Sair com o timer em andamento?',
    detail: 'Ele continua contando até você entrar de novo e pará-lo.',
    confirm: 'Sair',
  };
  if (!useTimer.getState().running || (await confirm(question))) await changeSession('session:logout');
}
