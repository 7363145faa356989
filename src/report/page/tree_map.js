// One folder at a time, as boxes whose areas are their numbers of findings.

/**
 * @typedef {{name: string, errors: number, warnings: number, children: Map<string, Branch>,
 *            file?: ReportedFile}} Branch
 * @typedef {{left: number, top: number, width: number, height: number}} Box
 */

/** @param {{errors: number, warnings: number}} branch */
const weightOf = (branch) => branch.errors + branch.warnings;

/** @param {ReportedFile[]} files */
function treeOf(files) {
  /** @type {(name: string) => Branch} */
  const branch = (name) => ({name, errors: 0, warnings: 0, children: new Map()});
  const root = branch('');
  for (const file of files.filter(weightOf)) {
    let at = root;
    for (const name of file.path.split('/')) {
      const next = at.children.get(name) || branch(name);
      at.children.set(name, next);
      next.errors += file.errors;
      next.warnings += file.warnings;
      at = next;
    }
    at.file = file;
  }
  return root;
}

/**
 * A folder that holds only one folder is shown as one with it.
 * @param {Branch} branch
 * @returns {Branch}
 */
function collapsed(branch) {
  const [only] = branch.children.values();
  if (branch.children.size !== 1 || only.file) return branch;
  return collapsed({...only, name: branch.name ? `${branch.name}/${only.name}` : only.name});
}

/**
 * Halves the weight along the longer side, again and again, which keeps the boxes near square.
 * @param {Branch[]} branches The heaviest first.
 * @param {Box} box In percent of a map that is three times as wide as high.
 * @returns {[Branch, Box][]}
 */
function layOut(branches, box) {
  if (branches.length < 2) return branches.map((branch) => [branch, box]);
  const total = branches.reduce((sum, branch) => sum + weightOf(branch), 0);
  let count = 1;
  let weight = weightOf(branches[0]);
  while (count < branches.length - 1 && weight + weightOf(branches[count]) / 2 < total / 2) {
    weight += weightOf(branches[count]);
    count += 1;
  }
  // Names run across, so boxes are better wide than high.
  const [start, size] = box.width * 1.5 > box.height ? /** @type {const} */ (['left', 'width']) :
    /** @type {const} */ (['top', 'height']);
  const share = box[size] * weight / total;
  return [...layOut(branches.slice(0, count), {...box, [size]: share}),
    ...layOut(branches.slice(count), {...box, [start]: box[start] + share, [size]: box[size] - share})];
}

/**
 * A folder that would fill much of the map is shown by its parts. The smallest boxes, which could not be seen,
 * are one more folder.
 * @param {Branch} folder
 */
function boxesOf(folder) {
  const most = 40;
  const branches = [...folder.children.values()].map(collapsed);
  const total = branches.reduce((sum, each) => sum + weightOf(each), 0);
  for (let large; (large = branches.find((each) => each.children.size > 1 && weightOf(each) > total / 3));) {
    const {name, children} = large;
    branches.splice(branches.indexOf(large), 1);
    children.forEach((each) => branches.push(collapsed({...each, name: `${name}/${each.name}`})));
  }
  branches.sort((a, b) => weightOf(b) - weightOf(a));
  const rest = branches.length > most ? branches.splice(most - 1) : [];
  if (rest.length) {
    branches.push({name: `${grouped(rest.length)} more`, children: new Map(rest.map((each) => [each.name, each])),
      errors: rest.reduce((sum, each) => sum + each.errors, 0),
      warnings: rest.reduce((sum, each) => sum + each.warnings, 0)});
  }
  return layOut(branches, {left: 0, top: 0, width: 100, height: 100});
}

/** @param {Branch[]} trail From the top to the folder to show. */
function showFolder(trail) {
  /** @param {Branch[]} next */
  const open = (next) => () => {
    showFolder(next);
    select('#map > *').focus();
  };
  select('#map-path').replaceChildren(
    ...trail.map((branch, depth) => button(open(trail.slice(0, depth + 1)), branch.name || 'Top')));
  select('#map').replaceChildren(...boxesOf(trail[trail.length - 1]).map(([branch, box]) => {
    const counts = describeCounts(branch);
    const cut = branch.name.lastIndexOf('/') + 1;
    const label = [element('strong', {}, branch.name.slice(cut) + (branch.file ? '' : '/')),
      element('span', {}, counts), element('span', {class: 'quiet'}, cut ? `in ${branch.name.slice(0, cut)}` : '')];
    const made = branch.file ? element('a', {href: addressOf(branch.file)}, ...label) :
      button(open([...trail, branch]), ...label);
    made.title = `${branch.name}: ${counts}`;
    made.setAttribute('aria-label', made.title);
    made.classList.toggle('has-errors', branch.errors > 0);
    made.classList.toggle('small', box.width < 5 || box.height < 10);
    for (const [side, percent] of Object.entries(box)) made.style.setProperty(side, `${percent}%`);
    return made;
  }));
}

/** @param {ReportedFile[]} files */
function showTreeMap(files) {
  const top = collapsed(treeOf(files));
  if (top.children.size) {
    showFolder([top]);
  } else {
    select('#map').hidden = true;
    select('#map-legend').textContent = 'No file has a finding.';
  }
}
