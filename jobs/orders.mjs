const CUSTOMERS = ['Ada', 'Björn', 'Chidi', 'Dana', 'Emre', 'Fumiko', 'Gus'];
const ITEMS = ['Stapler', 'Desk lamp', 'Paper', 'Toner', 'Chair'];
const CITIES = ['Lisbon', 'Oslo', 'Zürich'];

/** Sample rows of 8 columns. No two columns are alike, so a shifted one shows. */
export const ordersOf = (count) =>
  Array.from({ length: count }, (_, at) => ({
    Number: 1001 + at,
    Customer: CUSTOMERS[at % CUSTOMERS.length],
    Item: ITEMS[at % ITEMS.length],
    Quantity: 1 + ((at * 7) % 9),
    Price: 20.5 + ((at * 13) % 70),
    City: CITIES[at % CITIES.length],
    Status: at % 4 === 0 ? 'open' : 'sent',
    Note: `Room ${101 + at}`,
  }));

/** A row as a window shows it. */
export const asShown = (row) => Object.fromEntries(Object.entries(row).map(([name, value]) => [name, String(value)]));
