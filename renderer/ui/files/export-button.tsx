import { Button, Menu } from '@mantine/core';
import type { Endpoint, ExportFormat } from '@shared/api/core/endpoint';
import { IconChevronDown, IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useAdapter } from '../../stores/app-state';
import { requestExport } from '../../stores/call';
import { useAction } from '../use-action';
import { download } from './download';

export const FORMAT_NAMES: Record<ExportFormat, string> = {
  xlsx: 'Excel (.xlsx)',
  csv: 'CSV (.csv)',
  pdf: 'PDF (.pdf)',
};

/** Saves every filtered row in the endpoint's first format; a menu has the others. */
export function ExportButton({
  endpoint,
  params,
  query,
  body,
}: {
  endpoint: Endpoint;
  params?: { id: number };
  query: object;
  body?: object;
}): ReactNode {
  const formats = useAdapter().exportFormats(endpoint);
  const { run, running } = useAction((format: ExportFormat | undefined) =>
    download(async () => {
      const reply = await requestExport(endpoint, { params, query: { ...query, export: format }, body });
      // Another server may answer with the CSV itself.
      if (typeof reply === 'string') return { name: 'report.csv', text: reply };
      return { url: (reply as { url: string }).url };
    }),
  );
  return (
    <Button.Group>
      <Button
        variant="default"
        leftSection={<IconDownload size={15} />}
        loading={running}
        onClick={() => run(formats[0])}
      >
        Exportar
      </Button>
      {formats.length > 1 && (
        <Menu>
          <Menu.Target>
            <Button variant="default" px={6} aria-label="Outros formatos" disabled={running}>
              <IconChevronDown size={14} />
            </Button>
          </Menu.Target>
          <Menu.Dropdown>
            {formats.map((format) => (
              <Menu.Item key={format} onClick={() => run(format)}>
                {FORMAT_NAMES[format]}
              </Menu.Item>
            ))}
          </Menu.Dropdown>
        </Menu>
      )}
    </Button.Group>
  );
}
