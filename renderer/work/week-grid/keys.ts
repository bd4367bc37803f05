import type { KeyboardEvent } from 'react';

/** Sideways, the arrows first move the caret through what is being typed. */
function leavesText(control: Element, key: string): boolean {
  if (!(control instanceof HTMLInputElement) || control.readOnly) return true;
  const { selectionStart, selectionEnd, value } = control;
  return key === 'ArrowLeft' ? selectionStart === 0 : selectionEnd === value.length;
}

/** Moves the focus as a spreadsheet does, and answers whether it moved. */
export function moveFocus(event: KeyboardEvent<HTMLElement>): boolean {
  const { key, shiftKey, currentTarget: control } = event;
  const cell = control.closest('td');
  const row = control.closest('tr');
  if (!cell || !row) return false;
  const inRow = (other: Element | null): Element | undefined => other?.children[cell.cellIndex];
  const above = inRow(row.previousElementSibling);
  const below = inRow(row.nextElementSibling);
  const targets: Record<string, Element | null | undefined> = {
    ArrowUp: above,
    ArrowDown: below,
    Enter: shiftKey ? above : below,
    ArrowLeft: leavesText(control, key) ? cell.previousElementSibling : null,
    ArrowRight: leavesText(control, key) ? cell.nextElementSibling : null,
  };
  const next = targets[key]?.querySelector<HTMLElement>('[data-cell]');
  if (!next) return false;
  event.preventDefault();
  next.focus();
  return true;
}
