// The language picker. The server writes the page, so a new language takes a reload.

import setup from "./setup.js";
import { find } from "./dom.js";

const A_YEAR_IN_SECONDS = 365 * 24 * 60 * 60;

export function offerLanguages() {
  const picker = find("language", HTMLSelectElement);
  for (const { name, label } of setup.languages) picker.appendChild(new Option(label, name)).lang = name;
  picker.value = setup.language;
  picker.onchange = () => {
    document.cookie = `onepeg-language=${picker.value}; Max-Age=${A_YEAR_IN_SECONDS}; Path=/; SameSite=Lax`;
    location.reload();
  };
}
