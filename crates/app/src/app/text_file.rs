//! The text of a file that the player has picked.

use encoding_rs::UTF_8;

/// A file is UTF-8, unless a byte-order mark says otherwise. As in a browser, bytes that make no
/// character are replaced, and left for the text's reader to refuse.
pub fn text_of_file(bytes: &[u8]) -> String {
    UTF_8.decode(bytes).0.into_owned()
}
