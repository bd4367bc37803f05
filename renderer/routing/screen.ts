import type { Access } from '@shared/api/core/endpoint';
import type { Resource } from '@shared/permissions';
import type { Icon } from '@tabler/icons-react';
import { createContext, use, type ComponentType } from 'react';
import { generatePath, type PathParam } from 'react-router-dom';
import type { Guard } from '../stores/access';
import type { MENU_GROUPS, SETTINGS_SECTIONS } from './menu-groups';

export type Load<Props = object> = () => Promise<{ default: ComponentType<Props> }>;

export type MenuEntry = {
  order: number;
  icon: Icon;
  /** The screen's title, by default. */
  label?: string;
  /** Needed besides the screen's own access. */
  access?: Access;
} & (
  | { group: Exclude<keyof typeof MENU_GROUPS, 'settings'>; section?: undefined }
  | { group: 'settings'; section: keyof typeof SETTINGS_SECTIONS }
);

export interface ScreenDeclaration<Path extends string = string> extends Guard {
  path: Path;
  /** Other paths that open it. */
  aliases?: string[];
  title: string;
  /** The screen above it in the breadcrumb, whose menu entry stays lit. */
  parent?: ScreenDeclaration;
  menu?: MenuEntry;
  load: Load;
}

type LinkArguments<Path extends string> = [PathParam<Path>] extends [never]
  ? []
  : [params: Record<PathParam<Path>, number | string>];

export interface Screen<Arguments extends unknown[] = []> extends ScreenDeclaration {
  to: (...params: Arguments) => string;
}

export type RecordScreen = Screen<[params: { id: number | string }]>;

export function screen<const Path extends string>(
  declaration: ScreenDeclaration<Path>,
): Screen<LinkArguments<Path>> {
  return {
    ...declaration,
    to: (...[params]) => generatePath<string>(declaration.path, params as Record<string, string>),
  };
}

export interface ResourceScreens {
  list: Screen;
  create: Screen;
  show: RecordScreen;
  edit: RecordScreen;
}

interface ResourceDeclaration extends Omit<Guard, 'access'> {
  path: `/${string}`;
  /** Where the list's path is not the one that the others start with. */
  listPath?: `/${string}`;
  resource: Resource;
  titles: Record<keyof ResourceScreens, string>;
  menu?: MenuEntry;
  load: { list: Load; show: Load; form: Load };
}

/** The four usual screens of a resource. Spread the result to replace, drop or add one. */
export function resourceScreens(declaration: ResourceDeclaration): ResourceScreens {
  const { path, listPath = path, resource, titles, menu, load, ...guard } = declaration;
  const list = screen({
    ...guard,
    path: listPath as '/',
    access: `${resource}.index`,
    title: titles.list,
    menu,
    load: load.list,
  });
  const child = { ...guard, parent: list };
  const base = path as '/resource';
  return {
    list,
    create: screen({
      ...child,
      path: `${base}/create`,
      access: `${resource}.store`,
      title: titles.create,
      load: load.form,
    }),
    show: screen({
      ...child,
      path: `${base}/:id/show`,
      access: `${resource}.show`,
      title: titles.show,
      load: load.show,
    }),
    edit: screen({
      ...child,
      path: `${base}/:id/edit`,
      access: `${resource}.update`,
      title: titles.edit,
      load: load.form,
    }),
  };
}

export const ScreenContext = createContext<ScreenDeclaration | null>(null);

export const useScreen = (): ScreenDeclaration | null => use(ScreenContext);
