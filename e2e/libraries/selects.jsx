import { AutoComplete, Select } from 'antd';
import Choices from 'choices.js';
import 'choices.js/public/assets/styles/choices.css';
import { createRoot } from 'react-dom/client';
import ReactSelect from 'react-select';

window.chosen = {};
const optionsOf = (labels) => labels.map((label) => ({ label, value: label.toLowerCase() }));
const fruit = optionsOf(['Apple', 'Banana', 'Cherry', 'Peach', 'Pear']);
const items = optionsOf(Array.from({ length: 300 }, (_, at) => `Item ${at + 1}`));
const named = (name) => ({
  'aria-label': name,
  style: { width: 200 },
  onChange: (choice) => {
    window.chosen[name] = choice.value ?? choice;
  },
});

const main = document.querySelector('main');
createRoot(main).render(
  <>
    <Select {...named('Plain')} options={fruit} />
    <Select {...named('Search')} options={fruit} showSearch defaultValue="apple" />
    <Select {...named('Long')} options={items} defaultValue="item 200" />
    <Select
      {...named('Several')}
      options={fruit}
      mode="multiple"
      showSearch={false}
      defaultValue={['apple', 'pear']}
      maxTagCount={1}
    />
    <AutoComplete {...named('Free')} options={fruit} />
    <ReactSelect {...named('Fixed')} options={fruit} isSearchable={false} />
    <ReactSelect {...named('Typed')} options={fruit} defaultValue={fruit[0]} />
  </>,
);

for (const [name, searchEnabled] of Object.entries({ Searching: true, Listing: false })) {
  const options = fruit.map(({ label, value }) => `<option value="${value}">${label}</option>`).join('');
  main.insertAdjacentHTML(
    'beforebegin',
    `<label for="${name}" id="${name}-label">${name}</label><select id="${name}">${options}</select>`,
  );
  const select = document.getElementById(name);
  select.onchange = () => named(name).onChange(select);
  new Choices(select, { searchEnabled, labelId: `${name}-label` });
}
