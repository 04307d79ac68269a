// The language picker. The server writes the page, so a new language takes a reload.

import setup from "./setup.js";
import { find, setCookie } from "./dom.js";

export function offerLanguages() {
  const picker = find("language", HTMLSelectElement);
  for (const { name, label } of setup.languages) picker.appendChild(new Option(label, name)).lang = name;
  picker.value = setup.language;
  picker.onchange = () => {
    setCookie(`onepeg-language=${picker.value}`);
    location.reload();
  };
}
