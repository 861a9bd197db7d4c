const form = document.querySelector('form');
const orders = [];

function count() {
  const approved = orders.filter((order) => order.approved).length;
  const noun = orders.length === 1 ? 'order' : 'orders';
  document.querySelector('[role=status]').textContent = `${orders.length} ${noun}, ${approved} approved`;
}

function show(order) {
  const row = document.querySelector('tbody').insertRow();
  for (const text of [order.item, order.quantity, order.team, order.urgent ? 'Urgent' : 'Normal']) {
    row.insertCell().textContent = text;
  }
  const status = row.insertCell();
  status.textContent = 'Waiting';
  const approve = row.insertCell().appendChild(document.createElement('button'));
  approve.textContent = 'Approve';
  approve.addEventListener('click', () => {
    order.approved = true;
    status.textContent = 'Approved';
    approve.disabled = true;
    count();
  });
}

form.addEventListener('submit', (event) => {
  event.preventDefault();
  const { title, quantity, team, urgent } = form.elements;
  const order = {
    item: title.value,
    quantity: quantity.valueAsNumber,
    team: team.value,
    urgent: urgent.checked,
    approved: false,
  };
  orders.push(order);
  show(order);
  count();
  title.value = '';
  quantity.value = '1';
  urgent.checked = false;
});

// It keeps the page busy, as a slow application does, so that a short deadline leaves the press in doubt.
document.querySelector('#send').addEventListener('click', () => {
  for (const until = Date.now() + 3000; Date.now() < until; );
  document.querySelector('[role=status]').textContent = 'Sent to the supplier';
});
