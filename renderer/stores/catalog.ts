import { EMPTY_CATALOG, type Catalog } from '@shared/timer/catalog';
import { useEffect, useState } from 'react';
import { host } from '../platform';
import { createAccountStore } from './account-store';

const useKept = createAccountStore<Catalog>(() => EMPTY_CATALOG);

/** Ahead of the screen that needs it, which says so itself if there is none. */
export async function preloadCatalog(): Promise<void> {
  const reply = await host.invoke('timer:catalog');
  if (reply.ok) useKept.setState(reply.value);
}

/** The timer's projects and types, which the host keeps through an outage. `emptyMessage` says why there are none. */
export function useCatalog(): Catalog & { emptyMessage: string | undefined } {
  const [emptyMessage, setEmptyMessage] = useState<string | undefined>('Carregando…');
  useEffect(() => {
    const keep = (catalog: Catalog): void => {
      useKept.setState(catalog);
      setEmptyMessage(undefined);
    };
    void host
      .invoke('timer:catalog')
      .then((reply) => (reply.ok ? keep(reply.value) : setEmptyMessage(reply.failure.message)));
    return host.on('timer:catalog', keep);
  }, []);
  return { ...useKept(), emptyMessage };
}
