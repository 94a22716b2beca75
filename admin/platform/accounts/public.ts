export { NamesInput } from './NamesInput.tsx';
export { BackToSignIn, PublicForm } from './PublicForm.tsx';
export { SecretDialog } from './SecretDialog.tsx';
export { CODE, CURRENT_PASSWORD, EMAIL, type Policy, useNewPassword, usePolicy } from './fields.ts';
export { texts } from './texts.ts';
