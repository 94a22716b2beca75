import simpleRestProvider from 'ra-data-simple-rest';
import type { DataProvider } from 'react-admin';
import { fetchOk } from './http.ts';

export const dataProvider: DataProvider = {
  ...restProvider(),
  /** Adds `meta.approximate`, which ra-data-simple-rest would drop with the other headers. */
  async getList(resource, params) {
    const meta = { approximate: false };
    const provider = restProvider(
      (headers) => (meta.approximate = headers.get('x-total-approximate') === 'true'),
    );
    return { ...(await provider.getList(resource, params)), meta };
  },
};

function restProvider(onReply?: (headers: Headers) => void): DataProvider {
  return simpleRestProvider('/api/v1', async (url, options = {}) => {
    const headers = options.body ? { 'content-type': 'application/json' } : undefined;
    const response = await fetchOk(url, { ...options, headers });
    const body = await response.text();
    onReply?.(response.headers);
    return { status: response.status, headers: response.headers, body, json: JSON.parse(body) };
  });
}
