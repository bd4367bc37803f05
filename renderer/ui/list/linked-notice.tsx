import { IconFilter } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { Notice, NoticeAction } from '../states';
import { useLinkedView } from './list-link';

/** Says so when a list or a report opened on a link's filters, in place of the remembered ones. */
export function LinkedNotice(): ReactNode {
  const navigate = useNavigate();
  if (!useLinkedView()) return null;
  return (
    <Notice
      icon={IconFilter}
      action={
        <NoticeAction onClick={() => void navigate({ search: '' })}>Voltar aos meus filtros</NoticeAction>
      }
    >
      Os filtros e o período vieram da tela anterior, e valem só para esta consulta.
    </Notice>
  );
}
