import { Button } from '@mantine/core';
import { IconTableImport } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { importScreens } from './screens';

const KINDS: Record<string, string> = { activities: 'hours', transactions: 'receivables' };

export default function ImportButton({ resource }: { resource: string }): ReactNode {
  const to = {
    pathname: importScreens.list.to(),
    search: `kind=${KINDS[resource] ?? resource}`,
  };
  return (
    <Button component={Link} to={to} variant="default" leftSection={<IconTableImport size={15} />}>
      Importar
    </Button>
  );
}
