import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { desktopFor, eventually } from '../desktop.mjs';
import { asShown, ordersOf } from '../orders.mjs';

const table = 'orders';
const ORDERS = ordersOf(100).map(({ Number: id, Customer, Item, Quantity }) => ({
  id,
  customer: Customer,
  item: Item,
  quantity: Quantity,
}));

// Node 20 has no SQLite of its own.
const RUN_SQL = `
import json, sqlite3, sys
with sqlite3.connect(sys.argv[1]) as database:
    database.row_factory = sqlite3.Row
    print(json.dumps([dict(row) for row in database.execute(sys.argv[2], sys.argv[3:])]))
`;

export async function start({ home }) {
  const file = path.join(home, 'shop.db');
  const sql = (...words) => JSON.parse(execFileSync('python3', ['-c', RUN_SQL, file, ...words], { stdio: 'pipe' }));
  sql(`CREATE TABLE ${table} (id INTEGER, customer TEXT, item TEXT, quantity INTEGER)`);
  sql(`INSERT INTO ${table} VALUES ${ORDERS.map(() => '(?, ?, ?, ?)')}`, ...ORDERS.flatMap(Object.values).map(String));
  const settings = { '.config/sqlitebrowser/sqlitebrowser.conf': '[checkversion]\nenabled=false\n' };
  return { ...(await desktopFor(['sqlitebrowser', file], settings)), sql };
}

export const jobs = {
  async 'read 100 rows under their headers'({ exec }) {
    assert.deepEqual(await exec('sqlitebrowser/read-rows.ts', { table }), ORDERS.map(asShown));
  },

  async 'edit a cell, and write the change'({ exec, sql }) {
    await exec('sqlitebrowser/edit-cell.ts', { table, id: '1007', column: 'customer', value: 'Hélène' });
    const edited = ORDERS.map((order) => (order.id === 1007 ? { ...order, customer: 'Hélène' } : order));
    await eventually(() => assert.deepEqual(sql(`SELECT * FROM ${table}`), edited));
  },

  async 'run a query'({ exec, sql }) {
    const query = `SELECT customer, sum(quantity) AS total FROM ${table} GROUP BY customer ORDER BY customer`;
    assert.deepEqual(await exec('sqlitebrowser/run-query.ts', { query }), sql(query).map(asShown));
  },
};
