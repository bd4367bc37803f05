import '@fontsource-variable/inter/wght.css';
import '@mantine/core/styles.layer.css';
import '../app/theme/global.css';
import { MantineProvider } from '@mantine/core';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { companyVariables, theme } from '../app/theme/theme';
import { host } from '../host';
import { QuickEntry } from './quick-entry';

const root = createRoot(document.getElementById('root')!);
let opening = 0;

/** Starts afresh as the window hides, so that the next opening is ready at once. */
const render = (): void =>
  root.render(
    <StrictMode>
      <MantineProvider theme={theme} defaultColorScheme="auto" cssVariablesResolver={companyVariables(null)}>
        <QuickEntry key={opening++} />
      </MantineProvider>
    </StrictMode>,
  );

host.on('quick-entry:closed', render);
render();
