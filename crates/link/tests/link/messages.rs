//! Finding a link in what people paste.

use fastrand::Rng;
use menagerie_link::{Content, Fault, Link, MOST_TEXT_BYTES};

use crate::games::*;

fn jungle(seed: u64) -> (Link, String) {
    let link = from_mei(Content::Jungle(any_jungle(&mut Rng::with_seed(seed))));
    let text = link.write("https://example.org/menagerie/").unwrap();
    (link, text)
}

fn wrapped(text: &str, with: &str) -> String {
    let lines: Vec<_> = text.as_bytes().chunks(40).map(String::from_utf8_lossy).collect();
    lines.join(with)
}

#[test]
fn a_link_is_found_however_it_comes() {
    let (link, text) = jungle(1);
    let messages = [
        text.split_once('#').unwrap().1.to_owned(),
        format!("\u{feff}  {}\r\n", text.split_once('#').unwrap().1),
        format!("Your move! {text}. See you"),
        format!("该你了：{text}快点哦"),
        format!("{text}and then more words"),
        format!("[my move]({text}) <{text}> *{text}*"),
        format!("\u{202a}{text}\u{202c}"),
        text.to_uppercase(),
        text.replace('#', "?from=singlemessage&isappinstalled=0#"),
        format!("https://example.com/l.php?u={}&h=AT0", text.replace('#', "%23")),
        format!("{text}?utm_source=chat"),
        wrapped(&text, "\r\n"),
        wrapped(&text, "\n> "),
        wrapped(&text, "\u{200b}"),
        format!("{text}\nMenagerie\n{}…", &text[..50]),
    ];
    for message in messages {
        assert_eq!(Link::find(&message).as_ref(), Ok(&link), "{message}");
    }
}

#[test]
fn the_newest_link_of_a_chat_is_taken() {
    let [(_, older), (link, newer)] = [1, 2].map(jungle);
    assert_eq!(Link::find(&format!("Mon: {older}\nTue: {newer}")), Ok(link));
}

#[test]
fn other_text_has_no_link() {
    let texts = ["", " \n", "link", "the link1 is here", "https://example.org/#links", "#level:12"];
    for text in texts {
        assert_eq!(Link::find(text), Err(Fault::NoLink), "{text}");
    }
}

#[test]
fn a_text_is_searched_up_to_its_limit() {
    let (link, text) = jungle(1);
    let padded = |length: usize| " ".repeat(length - text.len()) + &text;
    assert_eq!(Link::find(&padded(MOST_TEXT_BYTES)), Ok(link));
    assert_eq!(Link::find(&padded(MOST_TEXT_BYTES + 1)), Err(Fault::TextTooLong));
}
