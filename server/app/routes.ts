import type { Route } from '../http/route';

const ROUTES = Object.values(
  import.meta.glob<Route[]>(['../**/{routes,*-routes}.ts', '!../{app,http}/*'], {
    eager: true,
    import: 'routes',
  }),
).flat();

const paramCount = ({ endpoint }: Route): number => endpoint.path.split(':').length;

/** Every feature's routes, with `companies/1` ahead of `companies/:id`. */
export const servedRoutes = (specOnly: boolean): Route[] =>
  ROUTES.filter(({ endpoint }) => !specOnly || !endpoint.addition).toSorted(
    (a, b) => paramCount(a) - paramCount(b),
  );
