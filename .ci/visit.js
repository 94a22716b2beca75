// Checks a running demo: node visit.js <address> <resource>
import assert from 'node:assert/strict';

const [address, resource] = process.argv.slice(2);

async function call(path, init) {
  const reply = await fetch(address + path, init);
  assert.equal(reply.status, 200, path);
  return reply;
}

const page = await (await call('/login')).text();
for (const [asset] of page.matchAll(/\/assets\/[^"]+/g)) await call(asset);
assert.match(page, /\/assets\/.+\.js/);
await call('/api/docs');

const { token } = await (
  await call('/api/v1/auth/login', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ username: 'superadmin', password: 'Makhbar2026' }),
  })
).json();
const headers = { authorization: `Bearer ${token}` };
const list = await call(`/api/v1/${resource}`, { headers });
const pdf = await call('/api/v1/budget/statement/export?format=pdf&laboratory_id=1', { headers });
assert.match(await pdf.text(), /^%PDF/);
console.log(
  `${address} serves the interface, a PDF and ${list.headers.get('x-total-count')} ${resource}.`,
);
