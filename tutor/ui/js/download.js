/**
 * @typedef {{ name: string, text: string }} TextFile
 * @typedef {(event: "msg:custom", callback: (file: TextFile) => void) => void} Subscribe
 */

/** @param {{ model: { on: Subscribe } }} context */
function initialize({ model }) {
  model.on("msg:custom", ({ name, text }) => {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  });
}

export default { initialize };
