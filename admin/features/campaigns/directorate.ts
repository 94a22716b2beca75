import type { DIRECTORATE as ServerDirectorate } from '../../../api/features/campaigns/public.ts';

/** The id of the general directorate among the agencies. Its type holds it to the server's. */
export const DIRECTORATE: typeof ServerDirectorate = 0;
