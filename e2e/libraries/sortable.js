import Sortable from 'sortablejs';

const column = ([name, cards]) =>
  `<section aria-label="${name}"><h2>${name}</h2><ul>${cards.map((card) => `<li>${card}</li>`).join('')}</ul></section>`;

document.querySelector('main').innerHTML = Object.entries(window.columns).map(column).join('');
const lists = [...document.querySelectorAll('ul')];
for (const list of lists) Sortable.create(list, { group: 'cards', animation: 100 });
window.order = () => lists.map(({ children }) => [...children].map(({ textContent }) => textContent));
