import RegistrationWizard from '../admin/features/registration/RegistrationWizard.tsx';
import { ARABIC, FAILING, PENDING } from './support.ts';

const POLICY = {
  registration_open: true,
  registration_opens_on: null,
  registration_closes_on: null,
  password_min_length: 6,
};
const ESTABLISHMENTS = [{ id: 1, name: { fr: 'Université de la Soummam', ar: 'جامعة الصومام' } }];
const email = 'amel.kaci@soummam.example.org';
const verified = { proof: 'proof', establishment_id: null, known_as: null };

const at = (state) => ({ parameters: { path: { pathname: '/registration', state } } });
const policy = (reply) => ({ parameters: { replies: { '/auth/policy': reply } } });

export default {
  title: 'Accounts/Registration',
  component: RegistrationWizard,
  parameters: {
    replies: { '/auth/policy': POLICY, '/auth/registration/establishments': ESTABLISHMENTS },
  },
};

export const Address = {};
export const AddressInArabic = ARABIC;
export const Code = at({ email });
export const CodeInArabic = { ...Code, ...ARABIC };
export const Details = at({ email, verified });
export const DetailsInArabic = { ...Details, ...ARABIC };
export const KnownToTheRegistry = at({
  email,
  verified: { ...verified, establishment_id: 1, known_as: { fr: 'Kaci Amel', ar: 'قاسي أمال' } },
});
export const Active = at({ outcome: { active: true, username: 'amel_kaci' } });
export const ActiveInArabic = { ...Active, ...ARABIC };
export const Waiting = at({ outcome: { active: false, username: 'amel_kaci' } });
export const WaitingInArabic = { ...Waiting, ...ARABIC };
export const Closed = policy({ ...POLICY, registration_open: false });
export const Loading = policy(PENDING);
export const Failing = policy(FAILING);
