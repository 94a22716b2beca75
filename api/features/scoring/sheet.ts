// What a score is made of. All of it is plain JSON, so that a report can freeze it.
import { type Static, Type } from '@sinclair/typebox';
import { LabelSchema, component, nullable } from 'makhbar/api';

const activity = {
  key: Type.String({ description: 'Unique in its sheet, and the same from one run to the next.' }),
  team_id: nullable(
    Type.Integer({ description: 'Null when the structure itself earns the line.' }),
  ),
  achievement_id: nullable(Type.Integer({ description: 'Null for web visibility.' })),
  title: Type.String(),
  year: Type.Integer(),
  declared_type: Type.Integer({ description: 'The type that the authors gave.' }),
  type: Type.Integer({ description: 'The achievement type, or web criterion, that is scored.' }),
  predatory: Type.Boolean(),
  grid_id: Type.Optional(
    Type.Integer({ description: 'The grid that prices the line: the sheet’s `grid` when absent.' }),
  ),
  quantity: Type.Number({ description: 'The members’ shares, or the units of a web criterion.' }),
  authors: Type.Array(
    Type.Object({
      searcher_id: Type.Integer(),
      name: LabelSchema,
      rank: Type.Integer(),
      share: Type.Number(),
    }),
  ),
};

const ScoreLineSchema = Type.Object({
  ...activity,
  section: Type.Integer(),
  points: Type.Number({ description: 'What the grid gives for the whole of one such activity.' }),
  rejected: Type.Boolean(),
  score: Type.Number(),
});

const subtotal = {
  total: Type.Number(),
  sections: Type.Array(Type.Object({ section: Type.Integer(), total: Type.Number() })),
};

const GridSchema = Type.Object({
  id: Type.Integer(),
  name: LabelSchema,
  points: Type.Array(
    Type.Object({ type: Type.Integer(), points: Type.Number(), ceiling: nullable(Type.Number()) }),
  ),
});

export const ScoreSheetSchema = component(
  'ScoreSheet',
  Type.Object({
    from: Type.String({ format: 'date' }),
    to: Type.String({ format: 'date' }),
    grid: GridSchema,
    earlier_grids: Type.Optional(
      Type.Array(GridSchema, {
        description: 'Those in force before `grid`, when the period spans several.',
      }),
    ),
    total: Type.Number(),
    own: Type.Object(subtotal, { description: 'What the structure earns outside its teams.' }),
    teams: Type.Array(Type.Object({ id: Type.Integer(), name: LabelSchema, ...subtotal })),
    lines: Type.Array(ScoreLineSchema),
  }),
);

export type Activity = Pick<ScoreLine, keyof typeof activity>;
export type ScoreLine = Static<typeof ScoreLineSchema>;
export type ScoreSheet = Static<typeof ScoreSheetSchema>;
export type Grid = ScoreSheet['grid'];
export type Subtotal = ScoreSheet['own'];

/** What is scored. A finished sheet is one too, and can be scored again. */
export interface Dossier extends Pick<ScoreSheet, 'from' | 'to' | 'grid' | 'earlier_grids'> {
  teams: Pick<ScoreSheet['teams'][number], 'id' | 'name'>[];
  lines: Activity[];
}

/** An expert's opinion of one line. */
export interface Mark {
  rejected?: boolean;
  /** Reclassifies the activity. */
  type?: number | null;
  /** Corrects the figure of a web criterion. */
  quantity?: number | null;
}
