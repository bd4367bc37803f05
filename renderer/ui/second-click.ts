import type { MouseEvent } from 'react';

/** For `onClickCapture`, around buttons where the second click of a double click would undo or repeat the first. */
export function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}
