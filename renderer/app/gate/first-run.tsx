import { Button, Loader, Stack } from '@mantine/core';
import { form as formSchema, text } from '@shared/api/core/fields';
import {
  IconChevronRight,
  IconDeviceDesktop,
  IconFlask,
  IconRestore,
  IconServer,
  type Icon,
} from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { restoreFromFile } from '../../platform/backups/restore';
import { CallError, changeSession, failureOf } from '../../stores/ask';
import { FormBody } from '../../ui/form/form';
import { useForm } from '../../ui/form/use-form';
import { TextField } from '../../ui/inputs/text';
import { PublicPage } from '../../ui/public-page';
import { NoticeAction } from '../../ui/states';
import { useAction } from '../../ui/use-action';
import classes from './gate.module.css';

const serverForm = formSchema({ url: text('Endereço é requerido') });

function ServerAddress({ onBack }: { onBack: () => void }): ReactNode {
  const form = useForm({
    schema: serverForm,
    initial: { url: '' },
    submit: ({ url }) =>
      changeSession('connection:choose', { mode: 'remote', url }).catch((error: unknown) => {
        const failure = failureOf(error);
        throw new CallError({
          ...failure,
          fields: [{ field: 'url', message: failure.message, validation: 'server' }],
        });
      }),
  });
  return (
    <PublicPage
      title="Conectar a um servidor"
      lead="Peça o endereço a quem administra o sistema."
      footer={<NoticeAction onClick={onBack}>Voltar</NoticeAction>}
    >
      <div className={classes.card}>
        <FormBody form={form}>
          <TextField
            label="Endereço do servidor"
            placeholder="https://expediente.suaempresa.com.br"
            inputMode="url"
            {...form.field('url')}
          />
          <Button type="submit" size="sm" loading={form.saving}>
            Conectar
          </Button>
        </FormBody>
      </div>
    </PublicPage>
  );
}

interface ChoiceProps {
  icon: Icon;
  title: string;
  busy?: boolean;
  onClick: () => void;
  children: string;
}

function Choice({ icon: Symbol, title, busy, onClick, children }: ChoiceProps): ReactNode {
  return (
    <button type="button" className={classes.choice} onClick={onClick}>
      <span className={classes.choiceIcon}>
        <Symbol size={19} />
      </span>
      <span>
        <strong>{title}</strong>
        {children}
      </span>
      {busy ? <Loader size={16} /> : <IconChevronRight size={16} />}
    </button>
  );
}

export default function FirstRun(): ReactNode {
  const [askingAddress, setAskingAddress] = useState(false);
  const local = useAction(() => changeSession('connection:choose', { mode: 'local' }));
  const example = useAction(() => changeSession('connection:choose', { mode: 'example' }));
  const restore = useAction(restoreFromFile);
  if (askingAddress) return <ServerAddress onBack={() => setAskingAddress(false)} />;
  return (
    <PublicPage
      title="Boas-vindas ao Expediente"
      lead="Onde ficam os seus dados?"
      footer="Você pode mudar de ideia depois, sem perder nada."
    >
      <Stack gap={10}>
        <Choice
          icon={IconDeviceDesktop}
          title="Usar neste computador"
          busy={local.running}
          onClick={local.run}
        >
          Tudo fica aqui, sem instalar mais nada.
        </Choice>
        <Choice icon={IconServer} title="Conectar a um servidor" onClick={() => setAskingAddress(true)}>
          Trabalhe com a equipe da sua empresa.
        </Choice>
        <Choice
          icon={IconFlask}
          title="Explorar com dados de exemplo"
          busy={example.running}
          onClick={example.run}
        >
          Uma empresa fictícia, guardada à parte.
        </Choice>
        <Choice icon={IconRestore} title="Restaurar um backup" busy={restore.running} onClick={restore.run}>
          Traga os dados de outro computador.
        </Choice>
      </Stack>
    </PublicPage>
  );
}
