import { QueryClientProvider } from '@tanstack/react-query';
import { Suspense, use } from 'react';
import { BrowserRouter, Route, Routes, useLocation } from 'react-router';
import { queryClient } from '../api/client';
import { FrontPage } from '../features/home/FrontPage';
import { Community } from '../features/notifications/entries';
import { Loading } from '../ui/Page';
import { Toasts } from '../ui/Toasts';
import { ErrorBoundary } from './ErrorBoundary';
import { Notices } from './Notices';
import { Site } from './Site';

let pages: Promise<typeof import('./pages')> | undefined;
const loadPages = () => (pages ??= import('./pages'));

/** The list of the other pages is itself too large for the front page to carry. */
function Screens() {
  const others = useLocation().pathname === '/' ? null : use(loadPages());
  return (
    <Routes>
      <Route element={<Site />}>
        <Route index element={<FrontPage />} />
        {others?.framed}
      </Route>
      {others?.bare}
    </Routes>
  );
}

export function App() {
  return (
    <QueryClientProvider client={queryClient}>
      <BrowserRouter basename={new URL(document.baseURI).pathname.replace(/\/$/, '')}>
        <ErrorBoundary>
          <Notices />
          <Suspense fallback={<Loading />}>
            <Screens />
          </Suspense>
          <Community />
        </ErrorBoundary>
        <Toasts />
      </BrowserRouter>
    </QueryClientProvider>
  );
}
