import { confirm } from '@renderer/ui/confirm';

export const confirmUndo = (): Promise<boolean> =>
  confirm({
    title: 'Desfazer esta importação?',
    detail:
      'As transações que ela criou são removidas, as que ela baixou voltam a ficar em aberto, e as baixas feitas à mão voltam à data e à conta que tinham.',
    confirm: 'Desfazer',
    danger: true,
  });
