// Shows the page's message to a browser that cannot run the game. It is a script of its own, in ES5,
// since such a browser may not even parse the other.

var canRun = window.WebAssembly && window.HTMLDialogElement && CSS.supports("aspect-ratio", "1");
if (!canRun) (document.getElementById("too-old") as HTMLElement).hidden = false;
