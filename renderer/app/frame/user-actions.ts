import { IconDeviceDesktop, IconMoon, IconSun } from '@tabler/icons-react';
import { changeSession } from '../../stores/ask';
import { useTimer } from '../../stores/timer';
import { confirm } from '../../ui/confirm';

export const SCHEMES = [
  { value: 'auto', label: 'Igual ao sistema', icon: IconDeviceDesktop },
  { value: 'light', label: 'Claro', icon: IconSun },
  { value: 'dark', label: 'Escuro', icon: IconMoon },
] as const;

export async function logOut(): Promise<void> {
  const question = {
    title: 'Sair com o timer em andamento?',
    detail: 'Ele continua contando até você entrar de novo e pará-lo.',
    confirm: 'Sair',
  };
  if (!useTimer.getState().running || (await confirm(question))) await changeSession('session:logout');
}
