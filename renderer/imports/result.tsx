import { Button, Group, Progress } from '@mantine/core';
import { usePasses } from '@renderer/stores/access';
import { Page } from '@renderer/ui/page';
import { Empty, Notice } from '@renderer/ui/states';
import { IMPORT_STATUSES, imports, type Import } from '@shared/api/imports/imports';
import { IconArrowBackUp, IconCircleCheck, IconTableImport } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { activityScreens } from '../work/activities/screens';
import { clientScreens } from '../catalog/clients/screens';
import { contactScreens } from '../catalog/contacts/screens';
import { ticketScreens } from '../support/tickets/screens';
import { transactionScreens } from '../finance/transactions/screens';
import { contractScreens } from '../work/contracts/screens';
import { SaveRefused, UndoButton } from './actions';
import { Counts } from './counts';
import classes from './imports.module.css';
import { listLink } from '@renderer/ui/list/list-link';
import { useWrite } from '@renderer/ui/writing/use-write';

const LISTS = {
  hours: { screen: activityScreens.list, label: 'Ver atividades' },
  clients: { screen: clientScreens.list, label: 'Ver clientes' },
  contacts: { screen: contactScreens.list, label: 'Ver contatos' },
  contracts: { screen: contractScreens.list, label: 'Ver contratos' },
  receivables: { screen: transactionScreens.list, label: 'Ver transações' },
  payables: { screen: transactionScreens.list, label: 'Ver transações' },
  tickets: { screen: ticketScreens.list, label: 'Ver tickets' },
};

export function UnderWay({ record: { id, file_name, status, progress } }: { record: Import }): ReactNode {
  const cancel = useWrite(({ write }) => write(imports.cancel, { params: { id } }));
  return (
    <Page title={file_name}>
      <Empty
        icon={IconTableImport}
        title={status === 'queued' ? IMPORT_STATUSES.queued : `Importando… ${Math.round(progress)}%`}
        hint="Você pode sair desta tela: a importação continua, e o resultado fica em Importações."
      >
        <Group mt="sm" justify="center">
          <Progress w={240} size="sm" aria-label="Progresso" value={progress} />
          <Button variant="default" loading={cancel.running} onClick={() => cancel.run()}>
            Cancelar
          </Button>
        </Group>
      </Empty>
    </Page>
  );
}

export function Result({ record }: { record: Import }): ReactNode {
  const { id, kind, file_name, status, imported, refused } = record;
  const { screen, label } = LISTS[kind];
  const mayList = usePasses(screen);
  const actions = (
    <>
      <UndoButton record={record} />
      {mayList && (
        <Button component={Link} to={kind === 'hours' ? listLink(screen, {}, null) : screen.to()}>
          {label}
        </Button>
      )}
    </>
  );
  return (
    <Page title={file_name} actions={actions}>
      {status === 'undone' ? (
        <Notice icon={IconArrowBackUp}>
          Esta importação foi desfeita: do que ela trouxe, só ficou o que outra também trouxe.
        </Notice>
      ) : (
        <Notice tone="accent" icon={IconCircleCheck}>
          {imported > 0 || record.updated
            ? 'Importação concluída.'
            : 'Importação concluída, sem nada de novo.'}
        </Notice>
      )}
      <div className={classes.main}>
        <Counts kind={kind} counts={record} />
        {refused > 0 && (
          <Group justify="space-between">
            <span className={classes.hint}>
              O arquivo das recusadas traz a linha e o motivo de cada uma. Corrija-as e importe de novo.
            </span>
            <SaveRefused id={id} />
          </Group>
        )}
      </div>
    </Page>
  );
}
