// string-width takes as long to load as Node takes to start, so it is loaded at the first cell that needs it.
// Only CommonJS can do that without `await`.
exports.displayWidth = (text) => (/^[ -~]*$/.test(text) ? text.length : require("string-width").default(text));
