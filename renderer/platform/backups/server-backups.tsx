import { Button, Code } from '@mantine/core';
import { useCan } from '@renderer/stores/access';
import { useQuery } from '@renderer/stores/queries';
import { download } from '@renderer/ui/files/download';
import { Section } from '@renderer/ui/record/section';
import { useWrite } from '@renderer/ui/writing/use-write';
import { backups, type BackupStatus } from '@shared/api/platform/backups';
import { KEPT_BACKUPS, missingAttachments } from '@shared/backups';
import { DAY, HOUR } from '@shared/domain/time';
import { useState, type ReactNode } from 'react';
import { Setting } from '../preferences/setting';
import { backupMoment } from './restore';

function ageInWords(seconds: number): string {
  if (seconds < HOUR) return 'há menos de uma hora';
  return seconds < 2 * DAY ? `há ${Math.floor(seconds / HOUR)} h` : `há ${Math.floor(seconds / DAY)} dias`;
}

function LastBackup({ status: { last, daily, folder, problem } }: { status: BackupStatus }): ReactNode {
  const createdAt = last.made_at && Date.parse(last.made_at) / 1000;
  const late =
    createdAt && last.overdue ? 'Há mais de um dia sem backup. Avise quem administra o servidor.' : null;
  return (
    <Setting
      title={
        createdAt
          ? `Último backup: ${backupMoment({ createdAt })}, ${ageInWords(last.age_seconds ?? 0)}`
          : 'Nenhum backup ainda'
      }
      hint={
        daily
          ? `Um por dia, conferido, em ${folder}. Ficam os últimos ${KEPT_BACKUPS} automáticos.`
          : `O backup diário está desligado neste servidor. Contam os backups em ${folder}.`
      }
      problem={problem ?? late}
    />
  );
}

function restoreHint(status: BackupStatus | undefined): string {
  if (!status)
    return 'Quem administra o servidor deve pará-lo e executar expediente-server restore ARQUIVO, com as mesmas opções --data e --database-url do servidor.';
  return 'Quem administra o servidor deve pará-lo e executar este comando, preenchendo o que está em maiúsculas.';
}

export function ServerBackups({ isExample }: { isExample: boolean }): ReactNode {
  const hasStatus = useCan(backups.status) && !isExample;
  const { data: status } = useQuery(backups.status, hasStatus ? {} : null, { refreshMs: 60_000 });
  const [missing, setMissing] = useState<string[]>();
  const save = useWrite(({ write }) =>
    download(async () => {
      const made = await write(backups.download, {});
      setMissing(made.missing);
      return { url: made.url };
    }),
  );
  return (
    <Section title={isExample ? 'Dados de exemplo' : 'Servidor da equipe'}>
      {status && <LastBackup status={status} />}
      <Setting
        title="Baixar um backup"
        hint="Um só arquivo com os dados, os anexos e as chaves. Guarde-o em lugar seguro."
        problem={missingAttachments(missing)}
      >
        <Button loading={save.running} onClick={() => save.run()}>
          Baixar backup
        </Button>
      </Setting>
      <Setting
        title="Restaurar"
        hint={
          isExample
            ? 'O backup diário e a restauração valem para os seus dados, em “Usar neste computador”.'
            : restoreHint(status)
        }
      >
        {status && (
          <Code style={{ overflowWrap: 'anywhere', userSelect: 'all' }}>{status.restore_command}</Code>
        )}
      </Setting>
    </Section>
  );
}
