export { sendable } from './pageRoutes.ts';
export { stylesheetPath } from './pages/assets.ts';
export type { Html } from './pages/html.ts';
export {
  type PublicEntity,
  type PublicLink,
  type PublicQuery,
  type PublicRecord,
  countPublic,
  homePath,
  isPortalOn,
  isPublic,
  portalPath,
  publicEntities,
  publicFields,
  readPublic,
} from './read.ts';
