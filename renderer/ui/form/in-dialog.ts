import { createContext } from 'react';

interface InDialog {
  title: string;
  /** Stands for the query string of the screen's address. */
  prefill: URLSearchParams;
  close: () => void;
}

/** Set around a create screen that is shown as a dialog, where the route is another screen's. */
export const InDialogContext = createContext<InDialog | null>(null);
