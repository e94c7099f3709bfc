// Files each word under how often it has each letter.
//
// Anagrams have the same counts. O(k) for each word of k letters, and the key needs no allocation.

pub fn group_anagrams<'a>(words: &[&'a str]) -> Vec<Vec<&'a str>> {
    let mut groups: HashMap<[u8; 26], Vec<&str>> = HashMap::new();
    for word in words {
        let mut counts = [0; 26];
        for letter in word.bytes() {
            counts[usize::from(letter - b'a')] += 1;
        }
        groups.entry(counts).or_default().push(word);
    }
    groups.into_values().collect()
}
