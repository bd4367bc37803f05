import { Modal } from '@mantine/core';
import { useModals } from '@mantine/modals';
import { useEffect, useState, type ReactNode } from 'react';

interface DialogProps {
  title: string;
  width?: number;
  onClose: () => void;
  children: ReactNode;
}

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
  const isOnTop = useModals().modals.length === 0;
  return (
    <Modal
      opened
      title={title}
      size={width}
      onClose={onClose}
      closeOnEscape={isOnTop}
      trapFocus={isOnTop}
      returnFocus={false}
    >
      {children}
    </Modal>
  );
}
