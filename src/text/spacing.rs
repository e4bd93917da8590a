//! Chinese sets a space between its characters and figures or Latin letters. A translation cannot
//! know which a value begins or ends with, so the space is added where the two meet.

/// What Fluent puts before and after each value.
const VALUE_MARKS: [char; 2] = ['\u{2068}', '\u{2069}'];

/// Drops the marks, and changes nothing within a value.
pub(super) fn space_values(marked: &str) -> String {
    let is_han = |it: char| ('\u{4E00}'..='\u{9FFF}').contains(&it);
    let is_latin = |it: char| it.is_ascii_alphanumeric() || "%°".contains(it);
    let mut spaced = String::with_capacity(marked.len());
    for piece in marked.split(VALUE_MARKS) {
        if let (Some(before), Some(after)) = (spaced.chars().next_back(), piece.chars().next())
            && (is_han(before) && is_latin(after) || is_latin(before) && is_han(after))
        {
            spaced.push(' ');
        }
        spaced.push_str(piece);
    }
    spaced
}

#[cfg(test)]
mod tests {
    use crate::text::{Language, Text, tr};

    #[test]
    fn a_figure_has_a_space_on_each_side_and_a_name_stays_as_it_was_typed() {
        let text = Text::with_terms(Language::Chinese, String::new());
        let foul = |ball: &str| tr!(text, "foul-wrong-ball", ball = ball);
        assert_eq!(foul("15"), "先碰到了 15 号球");
        assert_eq!(foul("red"), "先碰到了红球");
        let refusal = tr!(text, "match-stalemate-refused", player = "王A");
        assert!(refusal.starts_with("王A "), "{refusal}");
    }
}
