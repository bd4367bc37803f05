import { MantineProvider } from '@mantine/core';
import { useMemo, type ReactNode } from 'react';
import { RouterProvider } from 'react-router-dom';
import { useBranding } from '../stores/branding';
import { router } from './router';
import { companyVariables, theme } from './theme/theme';

export function App(): ReactNode {
  const branding = useBranding();
  const variables = useMemo(() => companyVariables(branding), [branding]);
  return (
    <MantineProvider theme={theme} defaultColorScheme="auto" cssVariablesResolver={variables}>
      <RouterProvider router={router} />
    </MantineProvider>
  );
}
