import { modals } from '@mantine/modals';

interface Question {
  title: string;
  detail?: string;
  confirm: string;
  cancel?: string;
  danger?: boolean;
  /** Withdraws the question, which then counts as declined. */
  signal?: AbortSignal;
}

export function confirm({
  title,
  detail,
  confirm: yes,
  cancel = 'Cancelar',
  danger,
  signal,
}: Question): Promise<boolean> {
  return new Promise((resolve) => {
    const id = modals.openConfirmModal({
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
    signal?.addEventListener('abort', () => modals.close(id));
  });
}

export const confirmRemoval = (title = 'Deseja remover esse item?'): Promise<boolean> =>
  confirm({ title, detail: 'Esta ação não pode ser desfeita.', confirm: 'Remover', danger: true });

export const confirmDiscard = (signal?: AbortSignal): Promise<boolean> =>
  confirm({
    title: 'Descartar as alterações?',
    detail: 'O que você digitou ainda não foi salvo.',
    confirm: 'Descartar',
    cancel: 'Continuar editando',
    danger: true,
    signal,
  });
