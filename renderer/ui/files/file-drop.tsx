import { Button, FileButton, type ButtonProps } from '@mantine/core';
import { useRef, type ReactNode } from 'react';
import classes from './file-drop.module.css';
import { useDropZone } from './use-drop-zone';

interface FileTaker {
  onFiles: (files: File[]) => void;
  children: ReactNode;
}

/** A page's body that takes dropped files. Put a `ChooseFile` in it for the keyboard. */
export function FileDrop({ onFiles, children }: FileTaker): ReactNode {
  return (
    <div className={classes.zone} {...useDropZone(onFiles)}>
      {children}
    </div>
  );
}

/** Asks for one file, which may be the same as last time. */
export function ChooseFile({ onFiles, ...button }: FileTaker & ButtonProps): ReactNode {
  const reset = useRef<() => void>(null);

  function choose(file: File | null): void {
    if (file) onFiles([file]);
    reset.current?.();
  }

  return (
    <FileButton resetRef={reset} onChange={choose}>
      {(props) => <Button {...props} {...button} />}
    </FileButton>
  );
}
