import { defineAdminFeature } from 'makhbar/admin';
import { HelpButton, SignInHelp } from './links.tsx';

export default defineAdminFeature({ navbar: [HelpButton], signInPanels: [SignInHelp] });
