import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import { createBrowserRouter, Navigate, useLocation, useParams, type RouteObject } from 'react-router-dom';
import { activityScreens } from '../work/activities/screens';
import Timer from '../work/activities/timer/timer';
import { SCREENS } from '../routing/registry';
import { ScreenContext, type ScreenDeclaration } from '../routing/screen';
import { useOffers, usePasses } from '../stores/access';
import { Placeholder } from '../ui/states';
import { Frame } from './frame/frame';
import { Gate } from './gate/gate';
import { Home } from './home';
import { Crashed, Forbidden, NotFound } from './pages';

const Login = lazy(() => import('./gate/login'));

function ScreenRoute({
  screen,
  Component,
}: {
  screen: ScreenDeclaration;
  Component: ComponentType;
}): ReactNode {
  const { pathname } = useLocation();
  const { id = '1' } = useParams();
  const exists = useOffers(screen.capability) && /^[1-9]\d{0,8}$/.test(id);
  const allowed = usePasses(screen);
  if (!exists) return <Navigate replace to="/404" />;
  if (!allowed) return <Forbidden />;
  return (
    <ScreenContext value={screen}>
      <Suspense fallback={<Placeholder />}>
        {/* The key keeps one record's state from passing to the next. */}
        <Component key={pathname} />
      </Suspense>
    </ScreenContext>
  );
}

function routesOf(screen: ScreenDeclaration): RouteObject[] {
  // The first screen comes with the frame: lazy, it is 44 more files and a fallback that React keeps for 300 ms.
  const Component = screen === activityScreens.timer ? Timer : lazy(screen.load);
  const element = <ScreenRoute screen={screen} Component={Component} />;
  return [screen.path, ...(screen.aliases ?? [])].map((path) => ({
    path,
    element,
    handle: screen,
    errorElement: <Crashed />,
  }));
}

export const router = createBrowserRouter([
  {
    element: <Gate />,
    errorElement: <Crashed />,
    children: [
      { path: '/login', element: <Login /> },
      { path: '/404', element: <NotFound /> },
      { path: '/setup', element: <Navigate replace to="/" /> },
      ...SCREENS.filter(({ access }) => access === 'public').flatMap(routesOf),
      {
        element: <Frame />,
        children: [
          { path: '/', element: <Home /> },
          { path: '/report', element: <Navigate replace to="/activities" /> },
          ...SCREENS.filter(({ access }) => access !== 'public').flatMap(routesOf),
        ],
      },
      { path: '*', element: <Navigate replace to="/404" /> },
    ],
  },
]);
