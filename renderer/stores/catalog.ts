import { EMPTY_CATALOG, type Catalog } from '@shared/timer/catalog';
import { useEffect, useState } from 'react';
import { host } from '../host';
import { createAccountStore } from './account-store';

const useKept = createAccountStore<Catalog>(() => EMPTY_CATALOG);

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
