import type { html } from 'hono/html';
import type { Context } from 'makhbar/api';
import { type Text, type TextParams, bindPunctuation, translate } from 'makhbar/model';

/** Markup in which every value has been escaped. */
export type Html = ReturnType<typeof html>;

export type Parameters = Record<string, string | undefined>;

/** What a page gives to the frame around it. */
export interface Page {
  title: string;
  description?: string;
  /** The section of the menu that it belongs to. */
  section?: string;
  /** The parameters that it took, for its canonical address and its translations. */
  parameters?: Parameters;
  /** Search engines should leave it out. */
  unlisted?: boolean;
  data?: object;
  body: Html;
}

export function say({ language }: Context, text: Text, params?: TextParams): string {
  return bindPunctuation(translate(text, language, params));
}

export function withParameters(path: string, parameters: Parameters = {}): string {
  const given = Object.entries(parameters).filter((entry): entry is [string, string] => !!entry[1]);
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

export function absolute({ app }: Context, path: string): string {
  return app.settings.publicUrl.replace(/\/$/, '') + path;
}

/** The sign-in page in the visitor's language, which then leads to the screen at `redirect`. */
export function signInPath({ language }: Context, redirect?: string): string {
  return `/login?${new URLSearchParams({ language, ...(redirect && { redirect }) })}`;
}
