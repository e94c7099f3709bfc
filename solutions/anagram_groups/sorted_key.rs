// Files each word under its letters in sorted order.
//
// Anagrams sort to the same letters. O(k log k) for each word of k letters.

pub fn group_anagrams(words: Vec<String>) -> Vec<Vec<String>> {
    let mut groups: HashMap<Vec<u8>, Vec<String>> = HashMap::new();
    for word in words {
        let mut letters = word.clone().into_bytes();
        letters.sort_unstable();
        groups.entry(letters).or_default().push(word);
    }
    groups.into_values().collect()
}
