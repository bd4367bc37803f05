import { notify } from '@renderer/ui/notify';

/** Opens the users' guide above whatever is on screen, at the page for this screen. */
export function openHelp(): void {
  import('./guide').then(
    ({ showGuide }) => showGuide(location.pathname),
    () =>
      notify(
        'error',
        'Não foi possível carregar a ajuda. Confira a conexão com o servidor e recarregue a página.',
      ),
  );
}
