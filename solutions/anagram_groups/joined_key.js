// Files each word in a Map, under its sorted letters joined into a string.
//
// Arrays compare by identity in JavaScript, so the key must be a string. O(k log k) a word.

/**
 * @param {string[]} words
 * @return {string[][]}
 */
var groupAnagrams = function (words) {
  const groups = new Map();
  for (const word of words) {
    const key = [...word].sort().join("");
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(word);
  }
  return [...groups.values()];
};
