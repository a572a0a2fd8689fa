// The box's words, in its language. `{name}` stands for an argument, and `count` picks a plural.

import catalogue from "./catalogue.js";

export const language = document.documentElement.lang;

export function words(id, values = {}) {
  let text = catalogue.messages[id];
  if (Array.isArray(text)) {
    const { count } = values;
    text = text[catalogue.plurals[count < 100 ? count : 100 + (count % 100)]];
  }
  return text.replace(/{(\w+)}/g, (_, name) => values[name]);
}

// The box's menu is in small letters, and the page starts each label with a capital.
export const capital = (text) => text.slice(0, 1).toLocaleUpperCase(language) + text.slice(1);
