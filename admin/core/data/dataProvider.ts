import simpleRestProvider from 'ra-data-simple-rest';
import { fetchOk } from './http.ts';

export const dataProvider = simpleRestProvider('/api/v1', async (url, options = {}) => {
  const headers = options.body ? { 'content-type': 'application/json' } : undefined;
  const response = await fetchOk(url, { ...options, headers });
  const body = await response.text();
  return { status: response.status, headers: response.headers, body, json: JSON.parse(body) };
});
