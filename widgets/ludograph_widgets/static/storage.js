// The items in which a browser keeps work. Any use of them may throw, if storage is full or off.

export const NOT_KEPT = "This browser is not keeping your work: its storage is full or switched off.";

export const prefixOf = (version, course) => `ludograph work ${version} ${JSON.stringify(course)} `;

export const keyOf = (version, course, page, name) => prefixOf(version, course) + JSON.stringify([page, name]);

export function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null; // one damaged item must not cost the others
  }
}
