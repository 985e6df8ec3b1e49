use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::app::Input;
use crate::settings::Key;

/// Feeds each read in turn. An empty one stands for a silence as long as the decoder waits.
fn events(reads: &[&[u8]]) -> Vec<LoopEvent> {
    let mut decoder = Decoder::default();
    let mut step = |read: &&[u8]| match read {
        [] if decoder.timeout().is_none() => Vec::new(),
        [] => decoder.time_out(),
        _ => decoder.feed(read),
    };
    reads.iter().flat_map(&mut step).collect()
}

fn decoded(reads: &[&[u8]]) -> String {
    let word = |event| match event {
        LoopEvent::Input(Input::Key(key)) => key.to_string(),
        LoopEvent::Input(Input::Mouse(mouse, at)) => format!("{mouse:?}@{},{}", at.x, at.y),
        LoopEvent::Input(input) => format!("{input:?}"),
        LoopEvent::QueryReply(answer) => format!("{answer:?}"),
        other => format!("{other:?}"),
    };
    events(reads)
        .into_iter()
        .map(word)
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn every_sequence_means_the_same_wherever_it_is_split() {
    for (bytes, expected) in [
        ("\x1b[C", "right"),
        ("\x1bOA", "up"),
        ("\x1b[1;5D", "left"),
        ("\x1b\x1b[A", "up"),
        ("\x1b\t\x1b[Z", "esc tab shift-tab"),
        ("\x1b[5~\x1b[4~", "pageup end"),
        ("й \r\n\x7f\r\r\n", "й space enter backspace enter enter"),
        ("\x1b[E\x1b[[A\x1bOP\x1b[15~\x1bO2Q\x1bO1;2R\x1b[7$1", "1"),
        ("\x1bOq\x1bOs\x1bOk\x1bOM", "1 3 + enter"),
        ("\x1b[\x03", "Quit"),
        ("\x1b]11;rgb\x03", "Quit"),
        (
            "\x1b[<0;14;12M\x1b[<32;1;1M\x1b[<0;2;3m",
            "Press@13,11 Drag@0,0 Release@1,2",
        ),
        ("\x1b[M !\"\x1b[M#!\"", "Press@0,1 Release@0,1"),
        ("\x1b[200~13q\x1b[201~2", "Paste(\"13q\") 2"),
        ("\x1b\x1b[?62;22c", "esc Attributes"),
        (
            "\x1b[?2026;2$y\x1b_Gi=1;OK\x1b\\\x1b[?997;2n",
            "ColoursChanged",
        ),
        ("\x1b[6;24;12t", "CellSize(Size { width: 12, height: 24 })"),
        ("\x1bP>|XTerm(379)\x1b\\", "Name(\"xterm(379)\")"),
        ("\x1b]11;rgb:1616/18/f\x07", "Background([22, 24, 255])"),
        (
            "\x1b]11;rgba:ffff/0/0/8000\x1b\x1b[?1;2c",
            "Background([255, 0, 0]) Attributes",
        ),
        ("\x1b]11;rgb:0/0/0\x1bq", "Background([0, 0, 0]) q"),
    ] {
        let bytes = bytes.as_bytes();
        assert_eq!(decoded(&[bytes]), expected);
        for split in 1..bytes.len() {
            assert_eq!(
                decoded(&[&bytes[..split], &bytes[split..]]),
                expected,
                "{split}"
            );
        }
    }
}

#[test]
fn alt_and_a_key_do_nothing_and_eat_nothing() {
    assert_eq!(decoded(&[b"\x1bb", "\x1bй".as_bytes(), b"1"]), "1");
    for alt in [b"\x1b[", b"\x1b]", b"\x1bO", b"\x1bP", b"\x1b_", b"\x1b/"] {
        assert_eq!(decoded(&[alt, b"", b"13", b"u"]), "1 3 u");
        assert_eq!(decoded(&[alt, b"", b"?"]), "?");
    }
}

#[test]
fn a_quick_esc_and_a_key_are_two_keys_but_on_the_console_esc_and_tab_are_one() {
    assert_eq!(decoded(&[b"\x1b", b"u"]), "esc u");
    let on_the_console = Decoder::new(Dialect::Console).feed(b"\x1b\t");
    assert!(matches!(
        on_the_console[..],
        [LoopEvent::Input(Input::Key(Key::BackTab))]
    ));
}

#[test]
fn a_silence_settles_what_is_pending() {
    assert_eq!(decoded(&[b"\x1b\x1b", b""]), "esc esc");
    assert_eq!(decoded(&[b"\x1b\x1b\x1b", b""]), "esc esc esc");
    assert_eq!(decoded(&[b"\x1b[1;", b"", b"q"]), "q");
    assert_eq!(
        decoded(&[b"\x1b]11;rgb:0/0/0\x1b", b"", b"1"]),
        "Background([0, 0, 0]) 1"
    );
}

#[test]
fn the_tail_of_a_mouse_report_is_no_key_however_late() {
    let report = b"\x1b[<0;14;12M";
    for split in 2..report.len() {
        assert_eq!(
            decoded(&[&report[..split], b"", &report[split..]]),
            "Press@13,11",
            "{split}"
        );
    }
}

#[test]
fn a_paste_that_stalls_is_still_a_paste() {
    assert_eq!(
        decoded(&[b"\x1b[200~12", b"", b"", b"13q", b"", b"\x1b[201~", b"u"]),
        "Paste(\"1213q\") u"
    );
    assert_eq!(
        decoded(&[b"\x1b[200~1\x1b[2", b"", b"01~u"]),
        "Paste(\"1\") u"
    );
    assert_eq!(decoded(&[b"\x1b[200~\x03\x1b[201~"]), "Paste(\"\\u{3}\")");
}

#[test]
fn a_paste_with_no_end_gives_the_keyboard_back() {
    assert_eq!(
        decoded(&[b"\x1b[200~abc", b"", b"1", b"\x1b[C", b"\x1b", b"", b"q"]),
        "1 right esc q"
    );
    assert_eq!(decoded(&[b"\x1b[200~abc", b"de\x03f"]), "Quit");
}

#[test]
fn an_endless_string_takes_no_memory() {
    let mut decoder = Decoder::default();
    decoder.feed(b"\x1b]52;");
    for _ in 0..100 {
        assert!(decoder.feed(&[b'q'; 4096]).is_empty());
    }
    assert_eq!(decoder.pending.len(), MAX_KEPT);
    assert_eq!(decoder.feed(b"\x1b\\q").len(), 1);
}

/// Anything that the standard lets a terminal send, but for the sequences of keys and clicks.
fn reply() -> impl Strategy<Value = String> {
    prop_oneof![
        r"\x1b\[[?>=][0-9;:]{0,60}[ -/]{0,2}[@-~]",
        r"\x1b\[[02-9][0-9]{0,3};[0-9;]{1,20}[ -/]{0,2}[N-Ya-z]",
        r"\x1b\][0-9]{1,3};[ -~é]{0,300}(\x07|\x1b\\)",
        r"\x1b[P_^X][ -~]{0,300}\x1b\\",
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1883), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_reply_reaches_the_game_wherever_it_is_split_and_however_late_its_rest(reply in reply()) {
        let reply = reply.as_bytes();
        let inputs = |reads: &[&[u8]]| -> Vec<String> {
            let is_input = |event: &LoopEvent| !matches!(event, LoopEvent::QueryReply(_));
            events(reads).iter().filter(|event| is_input(event)).map(|event| format!("{event:?}")).collect()
        };
        let only_the_key = inputs(&[b"q"]);
        for split in 1..reply.len() {
            let (start, rest) = reply.split_at(split);
            prop_assert_eq!(&inputs(&[start, rest, b"q"]), &only_the_key);
            // An ESC that stays alone is the Esc key, and a last letter could be typed.
            if split > 1 && rest.len() > 1 && reply[1] != b'[' {
                prop_assert_eq!(&inputs(&[start, b"", rest, b"q"]), &only_the_key);
            }
        }
    }

    #[test]
    fn any_bytes_cut_anywhere_never_panic(
        reads in prop::collection::vec(
            prop::collection::vec(prop_oneof![any::<u8>(), prop::sample::select(b"\x1b\x1b[]OPM<;~?0129".to_vec())], 0..12),
            0..20,
        ),
    ) {
        let reads: Vec<&[u8]> = reads.iter().map(Vec::as_slice).collect();
        prop_assert!(events(&reads).len() <= reads.concat().len());
    }

    #[test]
    fn after_any_bytes_and_a_silence_a_key_is_heard(noise in r"(\x1b|\[|\]|O|P|M|<|;|~|200|9|é|\PC){1,30}", cut in 1..4usize) {
        let noise = &noise.as_bytes()[..noise.len().saturating_sub(cut).max(1)];
        prop_assert!(decoded(&[noise, b"", b"", b"q"]).ends_with('q'));
    }
}

#[test]
fn esc_and_a_key_in_one_piece_are_two_keys_where_they_cannot_be_meant_as_alt() {
    assert_eq!(decoded(&[b"\x1b1", b"3"]), "esc 1 3");
    let in_tmux = |bytes: &[u8]| Decoder::new(Dialect::Multiplexer).feed(bytes).len();
    assert_eq!(
        [b"\x1bu", b"\x1b+", b"\x1bb", b"\x1bf"].map(|it| in_tmux(it)),
        [2, 2, 0, 0]
    );
    assert_eq!(
        in_tmux(b"\x1b\x1b[D"),
        decoded(&[b"\x1b\x1b[D"]).split(' ').count()
    );
}

#[test]
fn alt_and_a_key_is_nothing_in_a_tmux_that_does_not_hold_esc_back() {
    for (version, keys) in [
        ("3.3a", 2),
        ("3.4", 2),
        ("3.5", 0),
        ("3.5a", 0),
        ("next-3.10", 0),
    ] {
        let mut decoder = Decoder::new(Dialect::Multiplexer);
        decoder.feed(format!("\x1bP>|tmux {version}\x1b\\").as_bytes());
        assert_eq!(decoder.feed(b"\x1bq").len(), keys, "{version}");
    }
}
