/** @type {[string, (file: ReportedFile) => number | string][]} */
const fileColumns = [
  ['File', (file) => file.path],
  ['Errors', (file) => file.errors],
  ['Warnings', (file) => file.warnings],
  ['Converted', (file) => file.converted],
  ['Unconverted', (file) => file.unconverted],
  ['Converted %', (file) => file.conversion_percent],
  ['Launches', (file) => file.launches_rewritten + file.launches_kept],
  ['Changed lines', (file) => file.changed_lines],
];

/** @param {ReportedFile} file */
function fileRow(file) {
  return element('tr', {}, element('td', {}, element('a', {href: addressOf(file)}, file.path)),
    ...fileColumns.slice(1).map(([, valueOf]) =>
      element('td', {class: valueOf(file) ? '' : 'quiet'}, grouped(Number(valueOf(file))))));
}

/** @param {ReportedFile[]} files */
function showFileTable(files) {
  const page = 100;
  const filter = /** @type {HTMLInputElement} */ (select('#filter'));
  const state = {column: 1, descending: true, shown: page};

  const update = () => {
    const valueOf = fileColumns[state.column][1];
    const wanted = filter.value.toLowerCase();
    const matching = files.filter((file) => file.path.toLowerCase().includes(wanted)).sort((a, b) =>
      (Number(valueOf(a) > valueOf(b)) - Number(valueOf(a) < valueOf(b))) * (state.descending ? -1 : 1));
    const rows = matching.slice(0, state.shown).map(fileRow);
    select('#files tbody').replaceChildren(...rows);
    select('#file-count').textContent = `${grouped(rows.length)} of ${counted(matching.length, 'file')}`;
    select('#more-files').hidden = rows.length === matching.length;
    const order = state.descending ? 'descending' : 'ascending';
    document.querySelectorAll('#files th').forEach((heading, column) =>
      heading.setAttribute('aria-sort', column === state.column ? order : 'none'));
  };

  select('#files thead tr').append(...fileColumns.map(([title], column) => element('th', {scope: 'col'}, button(() => {
    state.descending = column === state.column ? !state.descending : column !== 0;
    state.column = column;
    update();
  }, title))));
  filter.addEventListener('input', update);
  select('#more-files').addEventListener('click', () => {
    const firstNew = state.shown + 1;
    state.shown *= 4;
    update();
    select(`#files tbody tr:nth-child(${firstNew}) a`).focus();
  });
  update();
}
