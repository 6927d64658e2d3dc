use crate::record;

fn listed(items: Vec<impl ToString>) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_threat_is_a_capture_or_a_trade_by_an_animal_that_is_face_up() {
    for (position, threats, attacked) in [
        ("4/4/4/Wl2 r - 0 20", "b1a1", "a1"),
        ("4/4/4/Wc2 r - 0 20", "", "b1"),
        ("4/4/4/Er2 r - 0 20", "b1a1", "a1"),
        ("4/4/4/Re2 r - 0 20", "", "b1"),
        ("4/4/4/Ww2 r - 0 20", "b1a1", "a1 b1"),
        ("4/4/4/WX2 r l1 0 20", "", ""),
    ] {
        let record = record(position);
        assert_eq!([listed(record.threats()), listed(record.attacked())], [threats, attacked]);
    }
}

#[test]
fn a_move_has_hunters_only_if_its_animal_is_left_beside_one() {
    for (position, turn, hunters) in [
        ("4/4/4/W1l1 r - 0 20", "a1b1", "c1"),
        ("4/4/4/Wcl1 r - 0 20", "a1b1", "c1"),
        ("3C/4/4/Wwl1 r - 0 20", "a1b1", ""),
        ("4/4/4/W1X1 r l1 0 20", "a1b1", ""),
        ("4/4/4/1Xl1 r W1 0 20", "b1", ""),
    ] {
        let found = record(position).hunters_after(turn.parse().unwrap());
        assert_eq!(listed(found), hunters, "{position}");
    }
}
