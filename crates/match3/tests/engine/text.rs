use menagerie_match3::{Board, Cell, Mode, Swap, Tile};

#[test]
fn a_board_is_its_rows_from_the_top() {
    let board: Board = "S12/34B".parse().unwrap();
    assert_eq!((board.width(), board.height()), (3, 2));
    assert_eq!(board.tile("a2".parse().unwrap()), Some(Tile::Stripe));
    assert_eq!(board.tile("c1".parse().unwrap()), Some(Tile::Bomb));
    assert_eq!(board.tile("d1".parse().unwrap()), None);
    assert_eq!(board.to_string(), "S12/34B");
}

#[test]
fn a_cell_is_named_like_a_chess_square() {
    assert_eq!("c8".parse().ok(), Cell::new(2, 7));
    assert_eq!(Cell::new(8, 0), None);
    for text in ["", "a", "a0", "a9", "i1", "A1", "a11", "é"] {
        assert!(text.parse::<Cell>().is_err(), "{text}");
    }
}

#[test]
fn a_malformed_board_is_told_what_is_wrong() {
    for (text, message) in [
        ("", "a board has 1 to 8 columns, not 0"),
        ("123456123", "a board has 1 to 8 columns, not 9"),
        ("1/2/3/4/5/6/1/2/3", "a board has 1 to 8 rows, not 9"),
        ("123/12/123", r#"expected 3 tiles in row 2, as in the top row, found "12""#),
        ("123/173", r#"expected a tile (1 to 6, S or B) on b1, found "7""#),
        ("1虎", r#"expected a tile (1 to 6, S or B) on b1, found "虎""#),
    ] {
        assert_eq!(text.parse::<Board>().unwrap_err().to_string(), message);
    }
}

#[test]
fn an_error_quotes_its_input_in_one_short_line() {
    let message = "zen".parse::<Mode>().unwrap_err().to_string();
    assert_eq!(message, r#"expected a mode (classic, arcade, endless), found "zen""#);
    let message = "a1\n".repeat(1000).parse::<Swap>().unwrap_err().to_string();
    assert!(message.len() < 120 && !message.contains('\n'), "{message}");
}
