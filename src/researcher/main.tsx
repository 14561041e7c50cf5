import '../ui/styles/index.css';
import './shell/shell.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, type RouteObject } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { Join } from './account/join';
import { queryClient } from './shell/api';
import {
  Crashed,
  ForRole,
  NotFound,
  Root,
  SignedIn,
  StudyHome,
  StudyLayout,
  TopLayout,
} from './shell/layouts';
import { STUDY_PAGES, TOP_PAGES } from './shell/pages';
import { restoreTheme } from './shell/theme';
import { watchUser } from './shell/user';

/** A page that fails leaves the navigation around it working. */
const contained = (pages: RouteObject[]): RouteObject[] => [
  { ErrorBoundary: Crashed, children: [...pages, { path: '*', element: <NotFound /> }] },
];

const signedInRoutes: RouteObject[] = [
  {
    Component: TopLayout,
    children: contained(
      TOP_PAGES.map(({ path, component }) => ({ path, index: !path, Component: component })),
    ),
  },
  {
    path: 'studies/:slug',
    Component: StudyLayout,
    children: contained([
      { index: true, Component: StudyHome },
      ...STUDY_PAGES.map((page) => ({ path: page.path, element: <ForRole page={page} /> })),
    ]),
  },
];

export function mountConsole(root: HTMLElement) {
  document.body.classList.add('console');
  restoreTheme();
  watchUser();
  const children = [
    { path: 'join', Component: Join },
    { Component: SignedIn, children: signedInRoutes },
  ];
  const router = createBrowserRouter([{ path: '/', Component: Root, ErrorBoundary: Crashed, children }], {
    basename: new URL('admin', document.baseURI).pathname,
  });
  createRoot(root).render(
    <QueryClientProvider client={queryClient}>
      <RouterProvider router={router} />
    </QueryClientProvider>,
  );
}
