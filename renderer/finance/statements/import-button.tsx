import { Button } from '@mantine/core';
import { IconFileImport } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { statementScreens } from './screens';

/** `id` is the account's, on its page. */
export default function ImportButton({ id }: { resource: string; id?: number }): ReactNode {
  const to = { pathname: statementScreens.import.to(), search: id ? `account_id=${id}` : '' };
  return (
    <Button component={Link} to={to} variant="default" leftSection={<IconFileImport size={15} />}>
      Importar extrato
    </Button>
  );
}
