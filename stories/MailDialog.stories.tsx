import { MailDialog } from '../admin/features/mail/MailDialog.tsx';
import { ARABIC } from './support.ts';

const RECIPIENTS = [
  {
    id: 1,
    name: { fr: 'Belkacemi Nadia', ar: 'بلقاسمي نادية' },
    reachable: true,
    context: [],
    near: false,
  },
  {
    id: 2,
    name: { fr: 'Merzougui Karim', ar: 'مرزوقي كريم' },
    reachable: false,
    context: [],
    near: false,
  },
];

export default {
  title: 'Accounts/Mail dialog',
  component: MailDialog,
  args: { open: true, searcherIds: [1], onClose: () => undefined },
  parameters: { replies: { '/mails/recipients': RECIPIENTS } },
};

export const OneRecipient = {};
export const SeveralRecipients = { args: { multiple: true } };
export const SeveralRecipientsInArabic = { ...SeveralRecipients, ...ARABIC };
