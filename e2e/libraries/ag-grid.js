import { AllCommunityModule, createGrid, ModuleRegistry } from 'ag-grid-community';

ModuleRegistry.registerModules([AllCommunityModule]);
const { rows, columns, ...options } = window.grid;
const fields = Array.from({ length: columns }, (_, at) => `c${at}`);
const rowAt = (row) => Object.fromEntries(fields.map((field) => [field, `${field}r${row}`]));
const rowData = Array.from({ length: rows }, (_, row) => rowAt(row));
const datasource = {
  getRows: ({ startRow, endRow, successCallback }) =>
    setTimeout(() => successCallback(rowData.slice(startRow, endRow), rows), 200),
};
const main = document.querySelector('main');
main.style.height = '700px';
createGrid(main, {
  columnDefs: fields.map((field, at) => ({
    field,
    headerName: field,
    pinned: at === 0,
    filter: true,
    floatingFilter: true,
  })),
  ...(options.rowModelType === 'infinite' ? { datasource } : { rowData }),
  ...options,
});
