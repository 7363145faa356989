// Strings become text nodes, so nothing of the user's is ever read as markup.

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 */
function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** @param {string} selector */
function select(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** @type {(action: () => void, ...children: (Node | string)[]) => HTMLElement} */
const button = (action, ...children) => {
  const made = element('button', {type: 'button'}, ...children);
  made.addEventListener('click', action);
  return made;
};

/** @param {number} number */
const grouped = (number) => number.toLocaleString('en');

/** @type {(number: number, noun: string) => string} */
const counted = (number, noun) => `${grouped(number)} ${noun}${number === 1 ? '' : 's'}`;

/** @param {{errors: number, warnings: number}} counts */
function describeCounts({errors, warnings}) {
  return [errors && counted(errors, 'error'), warnings && counted(warnings, 'warning')].filter(Boolean).join(', ');
}

/** @type {(file: ReportedFile, line?: number) => string} */
const addressOf = (file, line) => `#file-${file.index}${line ? `-line-${line}` : ''}`;
