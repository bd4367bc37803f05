import type { ScreenDeclaration } from './screen';

type ScreensModule = Record<string, Record<string, ScreenDeclaration>>;

const modules = import.meta.glob<ScreensModule>('../**/screens.ts', { eager: true });

/** Every screen in every object that a feature's `screens.ts` exports. */
export const SCREENS: ScreenDeclaration[] = Object.values(modules)
  .flatMap((module) => Object.values(module))
  .flatMap((screens) => Object.values(screens));
