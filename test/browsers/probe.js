// Runs inside the page, after Testing Library.
(() => {
  const { queryAllByRole, queryAllByText } = TestingLibraryDom;

  const faults = [];
  addEventListener('error', ({ message }) => faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
  addEventListener('securitypolicyviolation', ({ violatedDirective }) => faults.push(violatedDirective));
  console.error = (...parts) => faults.push(parts.join(' '));

  const sheet = new CSSStyleSheet();
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];

  /** What a player can reach: the dialog on top, or else the page. */
  const front = () => [...document.querySelectorAll('dialog:modal')].at(-1) ?? document.body;
  const middleOf = ({ x, y, width, height }) => [Math.round(x + width / 2), Math.round(y + height / 2)];
  const isShown = (element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true });

  function findAll({ role, name, pattern }) {
    const wanted = pattern ? new RegExp(...pattern) : name;
    const found =
      role === 'text'
        ? queryAllByText(document.body, wanted)
        : queryAllByRole(document.body, role, { name: wanted, hidden: true });
    return found.filter((element) => front().contains(element) && element.checkVisibility());
  }

  function find(query) {
    const [element] = findAll(query);
    if (!element) throw new Error(`There is no ${JSON.stringify(query)} in: ${front().textContent.trim()}`);
    return element;
  }

  const isEndless = (animation) => animation.effect.getComputedTiming().endTime === Infinity;

  // Drawn in software, what moves for ever would take all of a core.
  function pauseEndless(animations) {
    for (const animation of animations.filter(isEndless)) animation.pause();
  }
  pauseEndless(document.getAnimations());
  addEventListener('animationstart', ({ target }) => pauseEndless(target.getAnimations({ subtree: true })));

  function settle() {
    const animations = document.getAnimations();
    pauseEndless(animations);
    for (const animation of animations) if (!isEndless(animation)) animation.finish();
  }

  /** Whether the middle of this box is in the window, not scrolled out of its panel, and under nothing solid. */
  function isInSight(element, box) {
    if (box.width < 4 || box.height < 4 || !isShown(element)) return false;
    const stack = document.elementsFromPoint(...middleOf(box));
    const isSolid = (other) => {
      const { backgroundColor, backgroundImage } = getComputedStyle(other);
      return (
        backgroundColor !== 'rgba(0, 0, 0, 0)' || backgroundImage !== 'none' || other.matches('svg *, img, canvas')
      );
    };
    const above = stack.slice(0, stack.indexOf(element)).filter((other) => !element.contains(other) && isShown(other));
    return stack.includes(element) && !above.some(isSolid);
  }

  function* texts() {
    const walker = document.createTreeWalker(front(), NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const { data, parentElement } = walker.currentNode;
      const range = new Range();
      range.selectNodeContents(walker.currentNode);
      const [box] = range.getClientRects();
      if (box && data.trim() && !parentElement.closest('svg')) yield { element: parentElement, box, name: `"${data}"` };
    }
  }

  function* pictures() {
    for (const element of front().querySelectorAll('svg:not(svg svg), img, canvas')) {
      const name = `a picture in .${element.parentElement.closest('[class]').classList[0]}`;
      yield { element, box: element.getBoundingClientRect(), name };
    }
  }

  window.probe = {
    faults: () => faults.splice(0),
    count: (query) => findAll(query).length,
    read: (query) => find(query).value ?? find(query).textContent,
    sizes: (selector) => [...document.querySelectorAll(selector)].map((one) => [one.offsetWidth, one.offsetHeight]),
    select: (query) => find(query).select(),

    /** Where to click, once a click there would reach it. */
    aim(query) {
      settle();
      const element = find(query);
      element.scrollIntoView({ block: 'nearest', behavior: 'instant' });
      const point = middleOf(element.getBoundingClientRect());
      const hit = document.elementFromPoint(...point);
      if (element.matches(':disabled, [aria-disabled=true]')) throw new Error(`Disabled: ${element.outerHTML}`);
      if (!(element.closest('label') ?? element).contains(hit)) throw new Error(`Covered by ${hit?.outerHTML}`);
      // The page ignores a quick second click that falls on something new, unless a key has come between.
      dispatchEvent(new KeyboardEvent('keydown', { key: 'Shift' }));
      return point;
    },

    /** The next file picker gives this file. No driver can reach the system's own. */
    offerFile(name, text) {
      HTMLInputElement.prototype.click = function () {
        delete HTMLInputElement.prototype.click;
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], name));
        this.files = transfer.files;
        this.dispatchEvent(new Event('change'));
      };
    },

    /** The texts and pictures that the layout puts in sight. */
    async survey() {
      await document.fonts.ready;
      settle();
      sheet.replaceSync('* { pointer-events: auto !important }');
      const [inTexts, inPictures] = [texts(), pictures()].map((all) =>
        [...all]
          .filter(({ element, box }) => isInSight(element, box))
          .map(({ name, box }) => ({ name, ...box.toJSON() })),
      );
      sheet.replaceSync('');
      const overflow = document.documentElement.scrollWidth - document.documentElement.clientWidth;
      return { texts: inTexts, pictures: inPictures, overflow };
    },

    style: (css) => sheet.replaceSync(css),
  };
})();
