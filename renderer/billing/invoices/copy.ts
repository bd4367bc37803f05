import { ask } from '@renderer/stores/ask';
import { notify } from '@renderer/ui/notify';
import { useAction } from '@renderer/ui/use-action';

export const useCopy = (): ((text: string) => void) =>
  useAction(async (text: string) => {
    await ask('clipboard:write', { text });
    notify('success', 'Copiado');
  }).run;
