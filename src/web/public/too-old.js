// A browser that is too old can't even parse the game, so this is a file of its own, in the syntax that all of them read.
// Chrome 123, Firefox 125 and Safari 17.5 are the first to have all three.
if (!(Map.groupBy && HTMLElement.prototype.showPopover && CSS.supports('color', 'light-dark(red, red)'))) {
  document.getElementById('too-old').removeAttribute('hidden');
}
