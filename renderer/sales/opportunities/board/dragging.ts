// How dnd-kit finds the column under a card, steps between columns by key, and says so.
import {
  closestCenter,
  pointerWithin,
  type Active,
  type Announcements,
  type CollisionDetection,
  type KeyboardCoordinateGetter,
  type KeyboardSensorOptions,
  type Over,
} from '@dnd-kit/core';
import type { BoardCard } from '@shared/api/sales/board';

export const columnUnderCard: CollisionDetection = (drag) =>
  drag.pointerCoordinates ? pointerWithin(drag) : closestCenter(drag);

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

const nextColumn: KeyboardCoordinateGetter = (event, { context, currentCoordinates }) => {
  if (event.code.startsWith('Arrow')) event.preventDefault();
  const step = STEPS[event.code];
  const { collisionRect: card, droppableRects } = context;
  if (!step || !card) return undefined;
  const [shift] = [...droppableRects.values()]
    .map((column) => column.left + column.width / 2 - (card.left + card.width / 2))
    .filter((distance) => distance * step > card.width / 2)
    .toSorted((a, b) => (a - b) * step);
  return shift === undefined ? undefined : { ...currentCoordinates, x: currentCoordinates.x + shift };
};

/** Enter opens a card, so only Space lifts it. */
export const KEYBOARD: KeyboardSensorOptions = {
  coordinateGetter: nextColumn,
  keyboardCodes: { start: ['Space'], end: ['Space', 'Enter'], cancel: ['Escape', 'Tab'] },
  scrollBehavior: 'instant',
};

export const cardOf = (active: Active): BoardCard | undefined =>
  active.data.current?.card as BoardCard | undefined;

const codeOf = (active: Active): string => cardOf(active)?.code ?? 'Oportunidade';
const nameOf = (over: Over): string => String(over.data.current?.name);
const staysPut = ({ active }: { active: Active }): string => `${codeOf(active)} continua onde estava.`;

const announcements: Announcements = {
  onDragStart: ({ active }) => `Movendo ${codeOf(active)}.`,
  onDragOver: ({ active, over }) =>
    `${codeOf(active)} ${over ? `sobre a coluna ${nameOf(over)}` : 'fora das colunas'}.`,
  onDragEnd: ({ active, over }) =>
    over ? `${codeOf(active)} solta na coluna ${nameOf(over)}.` : staysPut({ active }),
  onDragCancel: staysPut,
};

export const ACCESSIBILITY = {
  announcements,
  screenReaderInstructions: {
    draggable:
      'Enter abre a oportunidade. Para movê-la, tecle Espaço, escolha a coluna com as setas e tecle Espaço de novo. Esc cancela.',
  },
};
