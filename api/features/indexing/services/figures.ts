import { type Static, Type, nullable } from 'makhbar/api';

export const ListedWorkSchema = Type.Object({
  title: Type.String(),
  authors: nullable(Type.String()),
  venue: nullable(Type.String()),
  year: nullable(Type.Integer()),
  citations: nullable(Type.Integer()),
});

export type ListedWork = Static<typeof ListedWorkSchema>;

/** What a service says of a researcher. What it does not say is null, never zero. */
export interface Figures {
  citations: number | null;
  h_index: number | null;
  publication_count: number | null;
  publications: ListedWork[];
  photo?: Buffer;
}

/** The most publications kept for one researcher from one service. */
export const MAX_LISTED = 500;
