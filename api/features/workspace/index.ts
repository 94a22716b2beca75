import { Type, defineFeature, defineRoute } from 'makhbar/api';
import { ResponsibilitySchema, responsibilitiesOf } from './responsibilities.ts';
import { TaskGroupSchema, tasksOf } from './tasks.ts';

export default defineFeature({
  routes: [
    defineRoute({
      method: 'GET',
      url: '/me/tasks',
      operationId: 'listMyTasks',
      summary: 'What waits for a step of mine',
      tag: 'workspace',
      access: 'signed-in',
      query: Type.Object({
        limit: Type.Optional(
          Type.Integer({ minimum: 1, maximum: 100, description: 'Tasks in each group.' }),
        ),
      }),
      response: Type.Array(TaskGroupSchema),
      handler: ({ ctx, query }) => tasksOf(ctx, query.limit),
    }),
    defineRoute({
      method: 'GET',
      url: '/me/responsibilities',
      operationId: 'listMyResponsibilities',
      summary: 'What I am in charge of',
      tag: 'workspace',
      access: 'signed-in',
      response: Type.Array(ResponsibilitySchema),
      handler: ({ ctx }) => responsibilitiesOf(ctx),
    }),
  ],
});
