import { Button, Group } from '@mantine/core';
import { modals } from '@mantine/modals';

export const DOUBT_WORDS = {
  title: 'Confira antes de salvar',
  confirm: 'Salvar assim mesmo',
  cancel: 'Corrigir',
};

type Answer = 'back' | 'save' | 'fix';

/** The question about a doubt that has a ready correction, which `label` names. */
export function offerFix(message: string, label: string): Promise<Answer> {
  return new Promise((resolve) => {
    function answer(chosen: Answer): void {
      resolve(chosen);
      modals.close(id);
    }
    const id = modals.open({
      title: DOUBT_WORDS.title,
      size: 580,
      zIndex: 250,
      withCloseButton: false,
      onClose: () => resolve('back'),
      children: (
        <>
          {message}
          <Group justify="flex-end" gap="xs" mt="lg">
            <Button variant="default" onClick={() => answer('back')}>
              {DOUBT_WORDS.cancel}
            </Button>
            <Button variant="default" onClick={() => answer('save')}>
              {DOUBT_WORDS.confirm}
            </Button>
            <Button onClick={() => answer('fix')}>{label}</Button>
          </Group>
        </>
      ),
    });
  });
}
