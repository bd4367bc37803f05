import '@fontsource-variable/inter/wght.css';
import '@mantine/core/styles.layer.css';
import './app/theme/global.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/app';
import { followHost } from './app/follow-host';

// A top-level await would make the bundler split this page into a hundred files.
void followHost().then(() =>
  createRoot(document.getElementById('root')!).render(
    <StrictMode>
      <App />
    </StrictMode>,
  ),
);
