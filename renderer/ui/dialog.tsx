import { Modal } from '@mantine/core';
import { useModals } from '@mantine/modals';
import { createContext, useEffect, useState, type ReactNode } from 'react';
import { ignoreSecondClick } from './second-click';

interface DialogProps {
  title: string;
  width?: number;
  onClose: () => void;
  children: ReactNode;
}

/** Inside a dialog: shows another one above it, until called with null. */
export const ShowAboveContext = createContext<((dialog: ReactNode) => void) | null>(null);

/** On unmounting, gives the focus back to what had it before. */
export function useReturnFocus(): void {
  const [opener] = useState(document.activeElement);
  useEffect(
    () => () => {
      if (opener instanceof HTMLElement) opener.focus();
    },
    [opener],
  );
}

/** A modal that is open for as long as it is mounted, and then gives the focus back. */
export function Dialog({ title, width = 480, onClose, children }: DialogProps): ReactNode {
  useReturnFocus();
  const [above, setAbove] = useState<ReactNode>(null);
  const isOnTop = useModals().modals.length === 0 && !above;
  return (
    <Modal
      opened
      title={title}
      size={width}
      onClose={onClose}
      closeOnEscape={isOnTop}
      trapFocus={isOnTop}
      returnFocus={false}
      // The second half of a double click that opened it must neither close it nor take its focus.
      overlayProps={{ onClickCapture: ignoreSecondClick, onMouseDown: (event) => event.preventDefault() }}
    >
      <ShowAboveContext value={setAbove}>{children}</ShowAboveContext>
      {above}
    </Modal>
  );
}
