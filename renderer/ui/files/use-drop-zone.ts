import { useState, type DOMAttributes, type DragEvent } from 'react';

/** The props of an element that takes dropped files. It has `data-dragging` while they hover. */
export function useDropZone(onFiles: (files: File[]) => void): DOMAttributes<HTMLElement> {
  const [dragging, setDragging] = useState(false);

  function drag(event: DragEvent): void {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    setDragging(event.type === 'dragover');
    if (event.type === 'drop') onFiles([...event.dataTransfer.files]);
  }

  return { onDragOver: drag, onDragLeave: drag, onDrop: drag, ...(dragging && { 'data-dragging': true }) };
}
