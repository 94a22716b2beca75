export const PARAMETER = 'researcher';

/** Opens on the list of researchers, since the reader may not have the sender's page. */
export function shareablePath(id: number): string {
  return `/searchers?${PARAMETER}=${id}`;
}
