import type { Preview } from '@storybook/react-vite';
import { Boundary, MeContext, Providers, storePreference } from 'makhbar/admin';
import { RouterProvider, createMemoryRouter } from 'react-router-dom';
import { blueprint } from '../admin/generated/index.ts';
import { ME, answerWith } from '../stories/support.ts';

/** A story sets `globals: { language }`, and `parameters: { replies, me, path }`. */
export default {
  globalTypes: { language: { toolbar: { icon: 'globe', items: ['fr', 'ar'] } } },
  initialGlobals: { language: 'fr' },
  decorators: [
    (Story, { globals, parameters, id }) => {
      storePreference('language', globals.language);
      answerWith(parameters.replies ?? {});
      const element = (
        <Providers blueprint={blueprint}>
          <MeContext value={{ ...ME, ...parameters.me }}>
            <Boundary>
              <Story />
            </Boundary>
          </MeContext>
        </Providers>
      );
      const router = createMemoryRouter([{ path: '*', element }], {
        initialEntries: [parameters.path ?? '/'],
      });
      return <RouterProvider key={id + globals.language} router={router} />;
    },
  ],
} satisfies Preview;
