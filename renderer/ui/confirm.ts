import { modals } from '@mantine/modals';

interface Question {
  title: string;
  detail?: string;
  confirm: string;
  cancel?: string;
  danger?: boolean;
}

export function confirm({
  title,
  detail,
  confirm: yes,
  cancel = 'Cancelar',
  danger,
}: Question): Promise<boolean> {
  return new Promise((resolve) => {
    modals.openConfirmModal({
      title,
      children: detail,
      size: 400,
      zIndex: 250,
      withCloseButton: false,
      labels: { confirm: yes, cancel },
      confirmProps: { color: danger ? 'red' : undefined },
      groupProps: { gap: 'xs', mt: 'lg' },
      onConfirm: () => resolve(true),
      onClose: () => resolve(false),
    });
  });
}

export const confirmRemoval = (title = 'Deseja remover esse item?'): Promise<boolean> =>
  confirm({ title, detail: 'Esta ação não pode ser desfeita.', confirm: 'Remover', danger: true });

export const confirmDiscard = (): Promise<boolean> =>
  confirm({
    title: 'Descartar as alterações?',
    detail: 'O que você digitou ainda não foi salvo.',
    confirm: 'Descartar',
    cancel: 'Continuar editando',
    danger: true,
  });
