import { SegmentedControl } from '@mantine/core';
import { useAllowed } from '@renderer/stores/access';
import { ChooseFile, FileDrop } from '@renderer/ui/files/file-drop';
import { toUploads } from '@renderer/ui/files/uploads';
import { optionsOf } from '@renderer/ui/inputs/picker';
import { notify } from '@renderer/ui/notify';
import { Page } from '@renderer/ui/page';
import { Empty } from '@renderer/ui/states';
import { useWrite } from '@renderer/ui/writing/use-write';
import { IMPORT_ACCESS, IMPORT_CAPABILITIES, imports } from '@shared/api/imports/imports';
import { IMPORT_KINDS, MAX_IMPORT_BYTES, type ImportKind } from '@shared/domain/import-fields';
import { IconTableImport } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { History } from './history';
import classes from './imports.module.css';
import { importScreens } from './screens';

const KINDS = optionsOf(IMPORT_KINDS).map((option) => ({
  ...option,
  access: IMPORT_ACCESS[option.value],
  capability: IMPORT_CAPABILITIES[option.value],
}));

const HINTS: Record<ImportKind, string> = {
  hours: 'CSV ou XLSX do Toggl, do Clockify, do Kimai ou de qualquer planilha.',
  clients: 'CSV ou XLSX com um cliente por linha. Só o nome é obrigatório.',
  contacts: 'CSV ou XLSX com um contato por linha, com nome e e-mail.',
  contracts: 'CSV ou XLSX com um contrato por linha: cliente, início, fim, horas, valor e hora excedente.',
  receivables: 'CSV ou XLSX com cliente, vencimento e valor. Entra só o que está em aberto.',
  payables: 'CSV ou XLSX com fornecedor, vencimento e valor. Entra só o que está em aberto.',
  tickets: 'CSV ou XLSX com um ticket por linha, com título e cliente. Ninguém recebe e-mail.',
};

export default function Imports(): ReactNode {
  const navigate = useNavigate();
  const [search, setSearch] = useSearchParams();
  const kinds = useAllowed(KINDS);
  const kind = (kinds.find(({ value }) => value === search.get('kind')) ?? kinds[0])?.value ?? 'hours';

  const upload = useWrite(async ({ write }, chosen: File[]) => {
    if (chosen.length > 1) return notify('warning', 'Importe um arquivo de cada vez.');
    const files = await toUploads(chosen, MAX_IMPORT_BYTES);
    const { id } = await write(imports.upload, { files, body: { kind } });
    return navigate(importScreens.show.to({ id }));
  });

  return (
    <Page>
      <FileDrop onFiles={upload.run}>
        <div className={classes.main}>
          <div className={classes.target}>
            {kinds.length > 1 && (
              <SegmentedControl
                aria-label="O que importar"
                size="xs"
                style={{ flexWrap: 'wrap' }}
                data={kinds.map(({ value, label }) => ({ value, label }))}
                value={kind}
                onChange={(next) => setSearch({ kind: next }, { replace: true })}
              />
            )}
            <Empty
              icon={IconTableImport}
              title={`Arraste para cá a planilha de ${IMPORT_KINDS[kind].toLowerCase()}`}
              hint={`${HINTS[kind]} Você confere tudo antes de importar.`}
            >
              <ChooseFile loading={upload.running} onFiles={upload.run}>
                Escolher arquivo
              </ChooseFile>
            </Empty>
          </div>
          <History />
        </div>
      </FileDrop>
    </Page>
  );
}
