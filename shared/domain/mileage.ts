import { timesScaled } from './money';

/** In cents, rounded half up. `distance` is in hundredths of a kilometre, and `fare` in cents a kilometre. */
export const mileageAmount = (distance: number, fare: number): number => timesScaled(fare, distance, 2);
