// Files to and from the visitor's computer.

import { element } from "./dom.js";

export function download(name, blob) {
  const address = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

// A file that is too large would break the connection to the kernel, so it is refused here.
export function filePicker(parent, mostBytes, onProblem, onFile) {
  const input = element(parent, "input", { type: "file", hidden: "" });
  input.addEventListener("change", async () => {
    const [file] = input.files;
    if (!file) return;
    const fits = file.size <= mostBytes;
    onProblem(fits ? "" : `${file.name} is larger than this page's limit of ${mostBytes / 1e6} MB.`);
    if (fits) onFile(file.name, await file.arrayBuffer());
    input.value = ""; // so that the same file can be opened again
  });
  return input;
}
