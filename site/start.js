// Checks the browser and starts the service worker, through which every other file then comes.
// This file alone may be of another version than the rest, so it knows nothing of them. Its syntax
// is old enough for the browsers that it turns away.

(function () {
  var root = new URL(".", document.currentScript.src).href;
  var ELSEWHERE = " Open it in a recent Chrome, Edge, Firefox or Safari, in a window that is not private.";

  // The address will change, and relative links would change with it.
  [].forEach.call(document.querySelectorAll("link"), function (link) { link.href = link.href; });

  function refuse(message) {
    document.querySelector("#notice span").textContent = message;
    document.querySelector("#notice").hidden = false;
  }

  if (location.protocol === "file:" || window.isSecureContext === false) {
    return refuse("propgen must be opened from a web address that begins with https, or from localhost.");
  }
  var needs = {
    "service workers": navigator.serviceWorker,
    "WebAssembly": window.WebAssembly && WebAssembly.Tag,
    "a way to unpack files": window.DecompressionStream,
    "recent JavaScript": [].toReversed,
  };
  for (var need in needs) {
    if (!needs[need]) return refuse("This browser lacks " + need + ", which propgen needs." + ELSEWHERE);
  }

  var workers = navigator.serviceWorker;
  var controlled = new Promise(function (resolve, reject) {
    if (workers.controller) return resolve();
    workers.addEventListener("controllerchange", resolve);
    workers.register(root + "service-worker.js").catch(reject);
    workers.ready.then(function (registration) { registration.active.postMessage({ ask: "claim" }); });
  });
  controlled.then(function () {
    var shell = Object.assign(document.createElement("script"), { type: "module", src: root + "shell.js" });
    shell.onerror = function () { refuse("propgen could not be fetched. Check your connection, then reload."); };
    document.head.appendChild(shell);
  }, function () {
    refuse("This browser would not let propgen keep its files. Allow this site to store data." + ELSEWHERE);
  });
})();
