import { App } from 'makhbar/admin';
import { createRoot } from 'react-dom/client';
import { RouterProvider, createBrowserRouter } from 'react-router-dom';
import { blueprint } from './generated/index.ts';

const router = createBrowserRouter([{ path: '*', element: <App blueprint={blueprint} /> }]);

createRoot(document.getElementById('root') as HTMLElement).render(
  <RouterProvider router={router} />,
);
