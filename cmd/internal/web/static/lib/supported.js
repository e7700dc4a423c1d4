// This is a classic script, in old syntax, so that a browser too old for the pages can still run it.

function isSupported() {
  return (
    typeof HTMLDialogElement === 'function' &&
    typeof BroadcastChannel === 'function' &&
    typeof Array.prototype.at === 'function' &&
    CSS.supports('translate', '0')
  );
}

function sayTooOld() {
  const notice = document.createElement('p');
  notice.className = 'prose';
  notice.textContent =
    'This browser is too old for Cardroom, which needs Safari 15.4, Chrome 104 or Firefox 98. Update it, or ask the director for help.';
  document.body.className = 'unsupported';
  document.body.appendChild(notice);
}

if (!isSupported()) sayTooOld();
